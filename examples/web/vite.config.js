// Relative addresses let the built files lie in any folder of any site.
export default { base: "./", worker: { format: "es" }, build: { target: "es2022" } };
