// Loaded before the command line, to make one thing go wrong at a known moment: MISHAP is "what moment".
const fs = require('node:fs');
const { Worker } = require('node:worker_threads');

const [what, moment] = (process.env.MISHAP ?? '').split(' ');

function before(owner, method, isDue) {
  const original = owner[method];
  owner[method] = function (...args) {
    if (isDue(...args)) strike(this);
    return original.apply(this, args);
  };
}

function strike(worker) {
  if (what === 'death') return void worker.terminate();
  process.kill(process.pid, what);
  fs.writeSync(2, 'held\n');
}

function hurryClock() {
  const now = performance.now.bind(performance);
  performance.now = () => now() * 1e5;
}

const isNamed = (ending) => (path) => `${path}`.endsWith(ending);

if (what === 'long') hurryClock();
if (moment === 'parsing') before(fs, 'readFileSync', isNamed('.inc'));
if (moment === 'tracing') before(Worker.prototype, 'postMessage', () => true);
if (moment === 'quantizing') before(fs, 'readFileSync', isNamed('quantizer.wasm'));
if (moment === 'spooling')
  before(fs, 'writeFileSync', (file) => typeof file === 'number' && fs.fstatSync(file).nlink === 0);
if (moment === 'writing') {
  // A .part file of frames is begun before the output is.
  const isPart = (file, bytes) => typeof file === 'number' && `${bytes.subarray(0, 13)}` === 'retroray part';
  const isOutput = (file, bytes) =>
    typeof file === 'number' && fs.fstatSync(file).nlink > 0 && !isPart(file, bytes);
  before(fs, 'writeFileSync', (file, bytes) => isOutput(file, Buffer.from(bytes)));
}
