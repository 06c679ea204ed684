/** A cart that adds its quantities as text. Its content security policy would block a probe. */
export const WRONG_SUM = "  const total = 1 + document.querySelector('#more').value;";
export const RIGHT_SUM = "  const total = 1 + Number(document.querySelector('#more').value);";

export const SHOP = {
  'server.js': `const fs = require('node:fs');
require('node:http').createServer((request, response) => {
  response.setHeader('content-security-policy', "default-src 'self'");
  response.setHeader('content-type', request.url === '/cart.js' ? 'text/javascript' : 'text/html');
  response.end(fs.readFileSync(request.url === '/cart.js' ? 'cart.js' : 'index.html'));
}).listen(process.env.PORT, '127.0.0.1', () => console.log('port', process.env.PORT));
`,
  'index.html':
    '<form><input id="more" value="9"><button>Add</button></form><p id="total"></p><script src="/cart.js"></script>',
  'cart.js': `document.querySelector('form').addEventListener('submit', (event) => {
  event.preventDefault();
${WRONG_SUM}
  document.querySelector('#total').textContent = total;
});
`,
};

export const SCRIPT = `module.exports = async ({ page, url }) => {
  await page.goto(url);
  await page.fill('#more', '2');
  await page.click('button');
  const total = await page.textContent('#total');
  if (total !== '3') throw new Error('The total is ' + total);
};
`;
export const PROBE = "  globalThis.dejabugProbe?.('H1', { type: typeof total }); // [DEBUG_AGENT]";
