// Lists the solutions through a callback.
//
//   npm install && node list.js 6 bitmask
const { writeFileSync } = require("node:fs");
const koffi = require("koffi");

const library = koffi.load("libnqueens.so.1");
// The struct begins with its size, so a binding may stop after the last field that it needs.
const Options = koffi.struct("nq_options", { size: "uint32_t", threads: "uint32_t", solver: "const char*" });
koffi.proto("int32_t nq_solution_fn(void* user, const uint32_t* columns, uint32_t n)");

const contextNew = library.func("int32_t nq_context_new(_Out_ void** context, void* error)");
const contextFree = library.func("void nq_context_free(void* context)");
const problemNew = library.func("int32_t nq_problem_new(void* context, uint32_t n, _Out_ void** problem, void* error)");
const problemFree = library.func("void nq_problem_free(void* problem)");
const each = library.func("int32_t nq_each(void* problem, nq_options*, nq_solution_fn*, void* user, void* error)");

function call(func, ...args) {
  const error = Buffer.alloc(512);
  if (func(...args, error) < 0) throw new Error(error.toString("utf8", 0, error.indexOf(0)));
}

let failure; // an exception cannot pass through C

function print(_user, columns, n) {
  try {
    writeFileSync(1, `${koffi.decode(columns, "uint32_t", n).join(" ")}\n`); // console.log would hide a full disk
    return 0;
  } catch (error) {
    failure = error;
    return 1; // nonzero stops the search
  }
}

const [n = 6, solver = "auto"] = process.argv.slice(2);
const context = [null];
const problem = [null];
try {
  call(contextNew, context);
  call(problemNew, context[0], Number(n), problem);
  call(each, problem[0], { size: koffi.sizeof(Options), threads: 0, solver }, print, null);
  if (failure) throw failure;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  problemFree(problem[0]);
  contextFree(context[0]);
}
