/** Shows nothing of what it holds. */
export class Sealed {
  #held;
  constructor(held) {
    this.#held = held;
  }
  open() {
    return this.#held;
  }
}

/** Has no keys, and shows its amount through a getter. */
export class Money {
  #cents;
  constructor(cents) {
    this.#cents = cents;
  }
  get cents() {
    return this.#cents;
  }
}

export class Refusal extends Error {
  #code;
  constructor(code) {
    super('Refused');
    this.#code = code;
  }
  get code() {
    return this.#code;
  }
}

/** Its user knows it as text, and not as a list. */
export class Address {
  constructor(octets) {
    this.octets = octets;
  }
  toString() {
    return this.octets.join('.');
  }
}
