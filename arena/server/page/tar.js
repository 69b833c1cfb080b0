// Packs files as a ustar archive. It has no dates or owners, so the same files give the same bytes.
/* exported tarArchive, tarPath */
'use strict';

const tarBlock = 512;

/** A path as ustar's prefix and name. It throws if the path is too long. @param {string} path */
function tarPath(path) {
  const bytes = new TextEncoder().encode(path);
  if (bytes.length <= 100) return [new Uint8Array(), bytes];
  const slash = bytes.indexOf('/'.charCodeAt(0), bytes.length - 101);
  if (slash < 0 || slash > 155) throw new Error(`The name ${path} is too long.`);
  return [bytes.subarray(0, slash), bytes.subarray(slash + 1)];
}

/** @param {string} path @param {number} size */
function tarHeader(path, size) {
  const header = new Uint8Array(tarBlock);
  /** @param {number} offset @param {string} text */
  const put = (offset, text) => header.set(new TextEncoder().encode(text), offset);
  /** @param {number} offset @param {number} digits @param {number} value */
  const putOctal = (offset, digits, value) =>
    put(offset, `${value.toString(8).padStart(digits, '0')}\0`);
  const [prefix, name] = tarPath(path);
  header.set(name, 0);
  putOctal(100, 7, 0o644);
  putOctal(108, 7, 0); // the owner
  putOctal(116, 7, 0); // the group
  putOctal(124, 11, size);
  putOctal(136, 11, 0); // the date
  put(148, ' '.repeat(8)); // the checksum counts its own field as blanks
  put(156, '0'); // a regular file
  put(257, 'ustar\x0000');
  header.set(prefix, 345);
  putOctal(148, 6, sum([...header]));
  return header;
}

/** @param {{name: string, content: Blob}[]} files */
function tarArchive(files) {
  const sorted = [...files].sort((a, b) => (a.name < b.name ? -1 : 1));
  const parts = sorted.flatMap(({ name, content }) => [
    tarHeader(name, content.size),
    content,
    new Uint8Array((tarBlock - (content.size % tarBlock)) % tarBlock),
  ]);
  return new Blob([...parts, new Uint8Array(2 * tarBlock)]);
}
