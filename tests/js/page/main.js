import { load } from "libnqueens";

async function answers() {
  const queens = await load();
  const seen = [];
  const [first] = queens.solutions(8, { queens: [[0, 3]] });
  document.body.insertAdjacentHTML("beforeend", queens.draw(first));
  return {
    isolated: crossOriginIsolated,
    first,
    count: `${queens.count(12)}`,
    inWorkers: `${await queens.countAsync(14, { workers: 2, onProgress: (done) => seen.push(done) })}`,
    progress: seen.at(-1),
    aborted: await queens.countAsync(26, { signal: AbortSignal.timeout(200) }).catch((error) => error.name),
    refused: await queens.countAsync(8, { solver: "bitmsk" }).catch((error) => error.code),
  };
}

answers()
  .catch(String)
  .then((result) => (document.querySelector("output").textContent = JSON.stringify(result)));
