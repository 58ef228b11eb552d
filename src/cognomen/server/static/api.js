// Requests to the server. Paths are relative, so that the page also works below a proxy's prefix.
import { ask, byId } from "./dom.js";

/** A refused or failed request; `status` is 0 where no answer came. */
export class RequestError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const documentPath = (key) => `page/documents/${encodeURIComponent(key)}`;

export async function send(method, path, body) {
  const token = sessionStorage.getItem("token");
  const isJson = body !== undefined && !(body instanceof FormData);
  const headers = {
    ...(isJson && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(path, { method, headers, body: isJson ? JSON.stringify(body) : body }).catch(() => {
    throw new RequestError("The server does not answer. Start “cognomen serve” again.", 0);
  });
  if (response.status === 401) {
    byId("token-problem").hidden = !token;
    await ask(byId("token-dialog"));
    if (byId("token").validity.valid) sessionStorage.setItem("token", byId("token").value.trim());
    return send(method, path, body);
  }
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new RequestError(
    problem.detail ?? `The server failed (${response.status}); see its terminal.`,
    response.status,
  );
}

export const request = async (method, path, body) => (await send(method, path, body)).json();
