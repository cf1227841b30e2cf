"""Prints test/data/python-bodies.json: what FastAPI and Django REST Framework really answer.

micromamba create -y -p DIR -c conda-forge fastapi httpx djangorestframework
DIR/bin/python test/stacks/record-python.py > test/data/python-bodies.json
"""

import json

import django
import fastapi
import pydantic
from django.conf import settings
from fastapi.testclient import TestClient

settings.configure(
    INSTALLED_APPS=["rest_framework"],
    REST_FRAMEWORK={"DEFAULT_AUTHENTICATION_CLASSES": [], "UNAUTHENTICATED_USER": None},
)
django.setup()

import rest_framework
from rest_framework import exceptions, serializers
from rest_framework.decorators import api_view
from rest_framework.response import Response
from rest_framework.test import APIRequestFactory

GOOD = {"name": "a", "items": [{"qty": 1}, {"qty": 2}]}
BAD = {"items": [{"qty": 1}, {"qty": -1}]}


def fastapi_responses():
    class Item(pydantic.BaseModel):
        qty: int = pydantic.Field(ge=1)

    class Order(pydantic.BaseModel):
        name: str
        items: list[Item]

    app = fastapi.FastAPI()

    @app.post("/orders", status_code=201)
    def create(order: Order, limit: int = 1):
        return order

    @app.post("/raise")
    def fail(body: dict):
        raise fastapi.HTTPException(body["status"], body["detail"])

    client = TestClient(app)

    def raising(status, detail):
        return client.post("/raise", json={"status": status, "detail": detail})

    responses = {
        "a valid order": client.post("/orders", json=GOOD),
        "an invalid order": client.post("/orders", json=BAD),
        "an invalid query": client.post("/orders?limit=x", json=GOOD),
        "malformed JSON": client.post("/orders", content="{", headers={"content-type": "application/json"}),
        "an unknown route": client.post("/nowhere"),
        "a list as the detail": raising(
            422, [{"field": "name", "code": "taken", "message": "Größe is taken"}, {"field": "age", "message": "Too low"}]
        ),
        "messages as the detail": raising(400, ["Too early", "Too late"]),
        "a code and a message as the detail": raising(409, {"code": "room_taken", "message": "The room is taken"}),
        "a field map as the detail": raising(422, {"name": ["Is taken"], "age": ["Too low"]}),
    }
    return {name: {"status": one.status_code, "body": one.json()} for name, one in responses.items()}


def drf_responses():
    class Item(serializers.Serializer):
        qty = serializers.IntegerField(min_value=1)

    class Order(serializers.Serializer):
        name = serializers.CharField()
        items = Item(many=True)

    class Tagged(serializers.Serializer):
        tags = serializers.ListField(child=serializers.IntegerField())
        home = Item()

    class Dates(serializers.Serializer):
        def validate(self, data):
            raise serializers.ValidationError("The end must follow the start.")

    def with_fields(*names):
        return type("Named", (serializers.Serializer,), {name: serializers.CharField() for name in names})

    def respond(run, data=None):
        response = api_view(["POST"])(run)(APIRequestFactory().post("/", data, format="json")).render()
        return {"status": response.status_code, "body": json.loads(response.content)}

    def validate(serializer, data, full=False, **options):
        def run(request):
            bound = serializer(data=request.data, **options)
            try:
                bound.is_valid(raise_exception=True)
            except exceptions.ValidationError as error:
                if full:
                    return Response(error.get_full_details(), 400)
                raise
            return Response(bound.data, 201)

        return respond(run, data)

    def raising(error):
        def run(request):
            raise error

        return respond(run)

    return {
        "a valid order": validate(Order, GOOD),
        "an invalid order": validate(Order, BAD),
        "full details": validate(Order, BAD, full=True),
        "many orders": validate(Order, [GOOD, BAD], many=True),
        "many orders with full details": validate(Order, [GOOD, BAD], full=True, many=True),
        "a list field and a nested non-object": validate(Tagged, {"tags": [1, "x"], "home": 5}),
        "an error of the whole": validate(Dates, {}),
        "fields called details and issues": validate(with_fields("details", "issues", "name"), {}),
        "fields called message, errors and detail": validate(with_fields("message", "errors", "detail"), {}),
        "fields called value and data": validate(with_fields("value", "data"), {}),
        "a field called body": validate(with_fields("body"), {}),
        "raised with text": raising(exceptions.ValidationError("The room is taken.")),
        "raised with text by field": raising(exceptions.ValidationError({"room": "The room is taken."})),
        "not found": raising(exceptions.NotFound()),
    }


recording = {
    "FastAPI": {"version": fastapi.__version__, "pydantic": pydantic.VERSION, "responses": fastapi_responses()},
    "Django REST Framework": {
        "version": rest_framework.VERSION,
        "django": django.__version__,
        "responses": drf_responses(),
    },
}
print(json.dumps(recording, indent=2, ensure_ascii=False))
