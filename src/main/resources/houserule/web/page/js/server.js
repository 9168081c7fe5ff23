// Calls to the workbench. The token is in this page's own path, so they carry it.

export class Refusal extends Error {
  constructor(mistakes) {
    super(mistakes.map(({ file, message }) => (file ? `${file}: ${message}` : message)).join("\n"));
    this.mistakes = mistakes;
  }
}

async function post(name, body, { signal, keepalive } = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(body), signal, keepalive });
  } catch (error) {
    if (signal?.aborted) throw error;
    const message = 'The workbench has closed. Run "houserule serve" again, and your edits come back. Copy any text that you typed since it closed.';
    throw new Refusal([{ file: "", line: 0, message }]);
  }
  if (!response.ok) throw new Refusal((await response.json()).mistakes);
  return response;
}

export const call = async (name, body = {}, options = {}) => (await post(name, body, options)).json();

/** Puts a question to the lab, and yields its answer each time that more runs are in. */
export async function* ask(question, signal) {
  const reader = (await post("ask", question, { signal })).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    if (lines.length === 0 || signal.aborted) continue;
    const answer = JSON.parse(lines.at(-1));
    if (answer.mistakes) throw new Refusal(answer.mistakes);
    if (!answer.cancelled) yield answer;
  }
}
