import type { Frame } from './types.js';

const ABSOLUTE = /^(?:\/|[A-Za-z]:\/)/;
// These are lists and not one regular expression, because compiling that would cost the hooks a millisecond.
const DEPENDENCY_FOLDERS = new Set(
  'node_modules site-packages dist-packages vendor gems .cargo .rustup .yarn venv .venv _deps __cypress .pub-cache libsanitizer compiler-rt'.split(
    ' ',
  ),
);
const RUNTIME_STARTS = [
  ...[
    'node:',
    'ext:',
    'bun:',
    'dart:',
    'package:flutter',
    'package:test',
    'package:matcher',
    'package:stack_trace',
    'wasm:',
    '<',
    '[eval',
    '[stdin',
    'evalmachine',
    '_testmain.go',
    '/rustc/',
    'library/std/',
    'library/core/',
  ],
  ...['/lib/', '/lib64/', '/Library/', '/Applications/', '/opt/homebrew/', '../sysdeps/', '../csu/', 'nptl/'],
  ...['lib', 'lib64', 'include', 'share', 'bin', 'go'].flatMap((folder) => [
    `/usr/${folder}/`,
    `/usr/local/${folder}/`,
  ]),
];
const RUNTIME_PARTS = [
  '/lib/python3',
  '/lib/python2',
  '/lib/pypy',
  '/lib/ruby/',
  '/include/c++/',
  '/pkg/mod/',
  '/libexec/src/',
];
const RUNTIME_PATTERN = /^internal\/.*\.js$|\/Python[\d./x]*\/[Ll]ib\//;
// Go can be installed anywhere, and old projects live under a `go/src` of their own.
const GO_STANDARD =
  /\/go[\d./x-]{0,20}\/src\/(?:runtime|testing|reflect|sync|net|time|internal|encoding|os|io|fmt|strings|bytes|slices|sort|regexp|context|database|math|log)\//;

/** A frame from a location as a tool printed it. Every file but a library's is `in_project` until `relateFrames` knows the root. */
export function makeFrame(location: string, line?: string | number | null, name?: string | null): Frame {
  const file = toPath(location);
  return { file, line: Number(line) || null, function: name || null, in_project: !isLibraryPath(file) };
}

/** Where no frame is the project's, the place that the runner gave for the test ends the stack. */
export function withTestPlace(frames: Frame[], file: string | undefined, line: string | undefined): Frame[] {
  return !file || frames.some((frame) => frame.in_project) ? frames : [...frames, makeFrame(file, line)];
}

export function isLibraryPath(file: string): boolean {
  return (
    file.split('/').some((part) => DEPENDENCY_FOLDERS.has(part)) ||
    RUNTIME_STARTS.some((start) => file.startsWith(start)) ||
    RUNTIME_PARTS.some((part) => file.includes(part)) ||
    (file.endsWith('.go') ? GO_STANDARD : RUNTIME_PATTERN).test(file)
  );
}

export function isAbsolutePath(file: string): boolean {
  return ABSOLUTE.test(file);
}

/**
 * Returns the function that makes a frame relative to the project. The first of `roots` that holds one of `frames` is
 * the project. If none does, the output came from another checkout, known at best by having the same folder name.
 */
export function relateFrames(frames: Frame[], roots: string[]): (frame: Frame) => Frame {
  const folders = roots.filter(Boolean).map((root) => toPath(root).replace(/\/?$/, '/'));
  const name = `/${folders[0]?.split('/').at(-2)}/`;
  const namesake = frames.find(({ file, in_project }) => in_project && isAbsolutePath(file) && file.includes(name));
  const root =
    folders.find((folder) => folder !== '/' && frames.some(({ file }) => isInside(file, folder))) ??
    namesake?.file.slice(0, namesake.file.indexOf(name) + name.length);
  return (frame) => {
    if (!root || !isAbsolutePath(frame.file)) return frame;
    if (!isInside(frame.file, root)) return { ...frame, in_project: false };
    const file = frame.file.slice(root.length);
    return { ...frame, file, in_project: !isLibraryPath(file) };
  };
}

function isInside(file: string, folder: string): boolean {
  return folder.startsWith('/') ? file.startsWith(folder) : file.toLowerCase().startsWith(folder.toLowerCase());
}

function toPath(location: string): string {
  const path = (location.startsWith('file://') ? decodeUrl(location.slice('file://'.length)) : location)
    .replaceAll('\\', '/')
    .replace(/^webpack(?:-internal)?:\/\/[^/]*\/(?:\([\w-]+\)\/)?|^\/(?=[A-Za-z]:\/)/, '')
    .replace(/\?[\w=&.-]{0,80}$/, '');
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.at(-1) && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function decodeUrl(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
