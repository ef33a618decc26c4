// Vitest reaches each import through a getter, which the solvers' hot loops pay for on every call.
// These modules export only constants, so each getter can be replaced by its value.
const modules = import.meta.glob(['../../src/{core,formats,solvers,timeline}/**/*.ts'], {
  eager: true,
});

for (const exports of Object.values(modules)) {
  for (const [name, value] of Object.entries(exports))
    Object.defineProperty(exports, name, { value });
}
