// Requests to the server. Paths are relative, so that the page also works below a proxy's prefix.
import { ask, byId, dialog, input } from "./dom.js";

/** A refused or failed request; `status` is 0 where no answer came. */
export class RequestError extends Error {
  constructor(/** @type {string} */ message, /** @type {number} */ status) {
    super(message);
    this.status = status;
  }
}

export const documentPath = (/** @type {string} */ key) => `page/documents/${encodeURIComponent(key)}`;

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Form data, or a value to send as JSON.
 * @param {number} [patience] How many milliseconds the server may take.
 * @returns {Promise<Response>}
 */
export async function send(method, path, body, patience) {
  const token = sessionStorage.getItem("token");
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(path, {
    method,
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body instanceof FormData ? body : JSON.stringify(body),
    signal: patience ? AbortSignal.timeout(patience) : null,
  }).catch(() => {
    throw new RequestError("The server does not answer. Start “cognomen serve” again.", 0);
  });
  if (response.status === 401) {
    byId("token-problem").hidden = !token;
    await ask(dialog("token-dialog"));
    if (input("token").validity.valid) sessionStorage.setItem("token", input("token").value.trim());
    return send(method, path, body, patience);
  }
  if (response.ok) return response;
  const { detail = `The server failed (${response.status}); see its terminal.` } = await response
    .json()
    .catch(() => ({}));
  throw new RequestError(detail, response.status);
}

/** Like `send`, for an answer in JSON. */
export const request = async (/** @type {Parameters<typeof send>} */ ...parameters) =>
  (await send(...parameters)).json();
