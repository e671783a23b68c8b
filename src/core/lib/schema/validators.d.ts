/** Built by `scripts/validators-plugin.ts`: one Ajv validator per schema `$id`. */
declare module 'virtual:validators'
