/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// The script of every page, bundled on its own for browsers. It puts stored text into the page only as text.
import { colourDiff } from './draw.js';
import { showList } from './list.js';

document.querySelectorAll('pre.diff').forEach(colourDiff);
const data = document.querySelector('#records')?.textContent;
if (data) showList(JSON.parse(data));
