// Runs a WASI command like a native program: node wasi.mjs PROGRAM [ARGUMENT]...
//
// The program gets this process's environment and streams, and the user's files: this is not a
// sandbox. Nothing here may import node:process or touch process.stdin, stdout or stderr, because
// node then makes a pipe non-blocking, which C programs do not expect.

import { accessSync, constants, existsSync, readFileSync, statSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { setFlagsFromString } from 'node:v8';

// What a shell gives for a program that cannot start, and for one that aborts.
const CANNOT_RUN = 126;
const TRAPPED = 134;

/**
 * @param {number} status
 * @param {string} what
 * @param {unknown} why
 * @returns {never}
 */
function fail(status, what, why) {
    writeSync(2, `error: ${what}: ${why instanceof Error ? why.message : why}\n`);
    process.exit(status);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isReadableFolder(path) {
    try {
        accessSync(path, constants.R_OK);
        return statSync(path).isDirectory();
    } catch {
        return false;
    }
}

/**
 * @param {string} path An absolute path, which need not exist.
 * @returns {string}
 */
function nearestFolder(path) {
    return path === '/' || isReadableFolder(path) ? path : nearestFolder(dirname(path));
}

/**
 * WASI has no current folder, and wasi-libc drops a leading slash: `lib/x` and `/lib/x` reach us as
 * one name. Offering every absolute path would send a program's own `lib` or `tmp` to the system's.
 * So it gets the relative paths, and of the absolute ones only /dev, the current folder and the
 * folders that its arguments name, unless one would hide something in the current folder.
 * @param {string[]} words The program's arguments.
 * @returns {Record<string, string>} The host's folder for each name that the program may use.
 */
function foldersFor(words) {
    const current = process.cwd();
    const folders = [['.', current]];
    for (let name = '..', path = current; path !== dirname(path); name += '/..') {
        path = dirname(path);
        folders.push([name, path]);
    }
    // A path may be a whole argument, or follow `-o` or `--output=`.
    const named = words.flatMap((word) => word.match(/^(?:-\w|[^/]*=)?(\/.*)/)?.[1] ?? []);
    for (const path of ['/dev', current, ...named].map(nearestFolder)) {
        if (!existsSync(current + path)) folders.push([path, path]);
    }
    return Object.fromEntries(folders.filter(([, path]) => isReadableFolder(path)));
}

/**
 * @param {string} program
 * @param {string[]} words
 * @returns {Promise<() => number>} A function that runs the program and gives its exit status.
 */
async function load(program, words) {
    // node:wasi warns that it is experimental as it loads.
    process.removeAllListeners('warning');
    // A garbage collection during one of V8's fast calls into WASI can crash node.
    setFlagsFromString('--no-turbo-fast-api-calls');
    const { WASI } = await import('node:wasi');
    const wasi = new WASI({
        version: 'preview1',
        args: [program, ...words],
        env: process.env,
        preopens: foldersFor(words),
        returnOnExit: true,
    });
    const module = new WebAssembly.Module(readFileSync(program));
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
    if (!instance.exports._start) throw new Error('it has no _start, so it is not a command');
    return () => wasi.start(instance);
}

const [program, ...words] = process.argv.slice(2);
if (!program) fail(2, 'usage', 'node wasi.mjs PROGRAM [ARGUMENT]...');
const run = await load(program, words).catch((error) =>
    fail(CANNOT_RUN, `cannot run ${program}`, error),
);
try {
    process.exit(run());
} catch (error) {
    fail(TRAPPED, `${program} trapped`, error);
}
