export const STYLE = `
:root { --page: #f6f7f9; --card: #fff; --text: #1b1f24; --dim: #59626d; --line: #d9dee4; --link: #0b5cc4;
  --good: #17753a; --fair: #1f62c9; --bad: #b8232f; --plain: #6b7480; --added: #dcf7e3; --removed: #ffe6e6; --suspect: #fff3c9 }
@media (prefers-color-scheme: dark) { :root { --page: #101317; --card: #191d23; --text: #e5e9ee; --dim: #9ba5b1;
  --line: #313842; --link: #79b4ff; --good: #55c97b; --fair: #6fa9ff; --bad: #ff8585; --plain: #8d97a3; --added: #14321f; --removed: #3f1a1d; --suspect: #38300f } }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main, footer { max-width: 74rem; margin: auto; padding: 1.25rem clamp(.6rem, 3vw, 1.5rem) }
main { display: grid; gap: 1rem; grid-template-columns: minmax(0, 1fr) }
footer, small, th, dt, header p, .meta { color: var(--dim) }
h1 { margin: 0; font-size: 1.5rem; line-height: 1.25 }
h2 { margin: 0 0 .75rem; font-size: 1.05rem }
h3 { margin: .9rem 0 .3rem; font-size: .9rem }
p, ul { margin: .4rem 0 }
ul { padding-left: 1.2rem }
section { padding: 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
code, pre { font: 13px/1.45 ui-monospace, Menlo, Consolas, monospace }
pre { margin: .3rem 0; padding: .6rem; border-radius: 6px; background: var(--page); white-space: pre-wrap }
pre.prose { padding: 0; background: none; font: inherit }
pre span { display: block }
.added { background: var(--added) } .removed { background: var(--removed) }
.good { color: var(--good) } .fair { color: var(--fair) } .bad { color: var(--bad) } .plain { color: var(--plain) }
.badge { padding: 0 .5rem; border: 1px solid; border-radius: 1rem; font-size: .78rem; font-weight: 500; white-space: nowrap }
.columns { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)) }
.columns:empty { display: none }
.tiles { display: grid; gap: .6rem; margin: 0; padding: 0; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)) }
.tiles li { display: block; padding: .7rem 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
.tiles b { display: block; font-size: 1.6rem; line-height: 1.2 }
table { width: 100%; border-collapse: collapse }
th { font-size: .8rem; font-weight: 500; text-align: left; white-space: nowrap }
td { border-top: 1px solid var(--line); vertical-align: top }
th, td { padding: .35rem .8rem .35rem 0 }
td + td { width: 1%; white-space: nowrap } th:last-child, td:last-child { padding-right: 0 }
td small, summary small { display: block }
dl { display: grid; gap: .25rem 1rem; margin: .4rem 0; grid-template-columns: max-content minmax(0, 1fr) }
dd { margin: 0; white-space: pre-line }
article + article { margin-top: .8rem; border-top: 1px solid var(--line) }
.track { display: inline-block; width: clamp(2.5rem, 9vw, 7rem); height: .55rem; border-radius: 3px; background: var(--line); overflow: hidden }
.track span { display: block; min-width: 2px; height: 100%; background: currentColor }
.timeline .track { width: clamp(3rem, 24vw, 22rem) }
.chart { display: flex; gap: 2px; height: 9rem; border-bottom: 1px solid var(--line) }
.chart div { display: flex; flex: 1; flex-direction: column-reverse }
.chart span { background: currentColor }
.axis { display: flex; justify-content: space-between; gap: 1rem }
.filters { display: flex; flex-wrap: wrap; gap: .6rem 1rem; align-items: end }
.filters label { display: grid; font-size: .8rem } .filters label:first-child { flex: 1 1 14rem }
input, select, #more { padding: .4rem .6rem; border: 1px solid var(--plain); border-radius: 6px; background: var(--card); color: inherit; font: 15px system-ui, sans-serif; scroll-margin: 4rem }
#more { margin-top: .6rem; cursor: pointer }
a { color: var(--link); text-decoration: none } a:hover { text-decoration: underline }
.overview { display: contents } .filtered .overview { display: none }
.note { display: block; color: var(--text) }
pre.command { padding: 1rem; font-size: 1.1rem; user-select: all }
h3 small { font-weight: 400 }
.listing { margin: .4rem 0; padding: .4rem 0; border-radius: 6px; background: var(--page); tab-size: 2 }
.listing > div { display: grid; gap: 0 .8rem; padding: 0 .6rem; grid-template-columns: 2.4rem minmax(0, 3fr) minmax(0, 2fr) }
.listing small { font: 12px/1.55 ui-monospace, Menlo, Consolas, monospace; text-align: right }
.listing code { display: block; white-space: pre-wrap }
.listing .suspect { background: var(--suspect) }
.listing .gap { margin-top: .3rem; padding-top: .3rem; border-top: 1px dashed var(--line) }
@media (max-width: 48rem) { .listing > div { grid-template-columns: 2rem minmax(0, 1fr) } .listing span { grid-column: 2 } }
#list details { border-top: 1px solid var(--line) }
#list details > div { padding: 0 0 1rem 1rem }
summary { padding: .45rem 0; cursor: pointer }
#list summary { margin-left: 1rem; list-style-position: outside }
.title { margin-right: .5rem }
@media (max-width: 32rem) { dl { display: block } dd { margin-bottom: .4rem } section { padding: .75rem } }
`;
