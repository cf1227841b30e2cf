import { DataTypes, Model, Sequelize } from 'sequelize';
import { describe } from 'vitest';
import { testHiddenSsn } from '../assertions/report/hidden-ssn';

class Member extends Model {
  toJSON() {
    const { ssn: _, ...rest } = super.toJSON();
    return rest;
  }
}
Member.init({ name: DataTypes.STRING, ssn: DataTypes.STRING }, { sequelize: new Sequelize({ dialect: 'postgres' }) });

describe.each([
  ['a new Sequelize model', {}],
  ['one as a query gives it', { isNewRecord: false, raw: true }],
])('%s', (_, options) => testHiddenSsn((name, ssn) => Member.build({ id: 1, name, ssn }, options)));
