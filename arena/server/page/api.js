// Calls the server. Every address is relative, since the contest may live under a path.
/* exported ApiError, apiUrl, getJson, getText, send, orAbsent, sendFile, messageOf */
'use strict';

class ApiError extends Error {
  /** @param {number} status 0 if the server was not reached @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const unreachable = () => new ApiError(0, 'The server cannot be reached.');

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Empty values are left out of the query.
 * @param {string} path @param {Record<string, string | number | null | undefined>} query
 */
function apiUrl(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const text = given.map(([key, value]) => `${key}=${encodeURIComponent(`${value}`)}`).join('&');
  return `api/${path}${text && '?'}${text}`;
}

/** @param {number} status @param {string} body */
function refusal(status, body) {
  try {
    const { error } = JSON.parse(body);
    return new ApiError(status, `${error[0].toUpperCase()}${error.slice(1).replace(/\.?$/, '.')}`);
  } catch {
    // The answer is not the server's own, so a proxy gave it.
    if (status === 413) return new ApiError(status, 'The file is too large for this site.');
    return status >= 500 ? unreachable() : new ApiError(status, `The site answered ${status}.`);
  }
}

/** @param {string} url @param {RequestInit} [options] */
async function getText(url, options) {
  let response, body;
  try {
    const signal = AbortSignal.timeout(30_000);
    response = await fetch(url, { cache: 'no-cache', signal, ...options });
    body = await response.text();
  } catch {
    throw unreachable();
  }
  if (!response.ok) throw refusal(response.status, body);
  return body;
}

/** @param {string} url @returns {Promise<any>} */
const getJson = async (url) => JSON.parse(await getText(url));

/**
 * Changes something. The event `stale` then has the page read its data again.
 * @param {'POST' | 'PUT' | 'DELETE'} method @param {string} url @param {object} fields
 * @returns {Promise<any>}
 */
async function send(method, url, fields = {}) {
  const headers = { 'Content-Type': 'application/json' };
  const body = method === 'DELETE' ? null : JSON.stringify(fields);
  const answer = await getText(url, { method, headers, body });
  dispatchEvent(new Event('stale'));
  return answer ? JSON.parse(answer) : null;
}

/** Null in place of a 404. @template T @param {Promise<T>} answer */
function orAbsent(answer) {
  return answer.catch((error) => {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  });
}

/**
 * Posts a file. It uses XMLHttpRequest, because fetch reports no progress.
 * @param {string} url @param {Blob} file @param {(share: number) => void} progress
 * @returns {Promise<Upload>}
 */
async function sendFile(url, file, progress) {
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => progress(loaded / Math.max(total, 1));
  request.open('POST', url);
  request.setRequestHeader('Content-Type', 'application/octet-stream');
  await new Promise((ended) => {
    request.onloadend = ended;
    request.send(file);
  });
  if (request.status === 0) throw unreachable();
  if (request.status >= 300) throw refusal(request.status, request.responseText);
  dispatchEvent(new Event('stale'));
  return JSON.parse(request.responseText);
}
