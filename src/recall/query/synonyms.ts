/** Words that people use for the same trouble, part of a system or action. A word may be in several groups. */
export const SYNONYMS = `
slow sluggish lag laggy latency crawl slowly slowness performance seconds delay
hang stuck freeze frozen stall unresponsive block deadlock forever wait spinner
timeout timed deadline etimedout
crash die abort panic segfault terminate killed blow explode
leak grow climb balloon exhaust rising creep accumulate pile increase
exhaust deplete starve saturate full exceed limit
memory heap ram oom rss allocation
duplicate twice double repeated multiple second
missing absent lost disappear vanish gone omitted dropped lack unset
blank empty white nothing zero
null undefined nil none npe
wrong incorrect invalid inaccurate mismatch differ off inconsistent
stale outdated old cached obsolete previous
loop endless infinite forever recursion recursive continuously constantly cycle circular
overflow recursion depth
flaky intermittent random sporadic occasionally sometimes nondeterministic
race concurrent simultaneous parallel thread goroutine
lock mutex contention busy
async await promise asynchronous
bounds range index slice subscript
corrupt damaged truncated mangled
incompatible unsupported deprecated
show display appear visible render
hidden invisible covered overlap behind
flicker flash blink jitter jump
cut clipped truncated overflow cropped
login signin logon sign authenticate authentication auth
logout signout logged kicked
signup register registration enroll
unauthorized unauthenticated 401
forbidden denied permission 403 eacces eperm unauthorized rights privilege allowed access
expire expiry expiration lapse ttl
token jwt bearer credential
password credential secret passphrase
session cookie login
guest anonymous unauthenticated
reject refuse deny decline block
escape sanitize xss injection
database db postgres postgresql mysql sqlite sql mongo mongodb prisma orm
query select sql
migration migrate schema alter
column field attribute property key
row record entry item element
list array collection
map dictionary dict hash
transaction commit rollback
cache redis memcached memoize
connection connect socket pool
unique duplicate constraint conflict exists
port address eaddrinuse bind listen
occupied taken busy already
unreachable refused econnrefused reach unavailable offline down
dns hostname enotfound resolve
server backend service
frontend browser client ui
proxy nginx gateway balancer ingress upstream
api endpoint route handler
request call fetch http
response reply answer respond
traffic load spike peak
external third vendor provider partner
cors origin preflight domain
certificate cert tls ssl https handshake
throttle rate limit 429 quota
page screen view
component widget react
render rerender redraw repaint draw
hydration ssr prerender
listener handler subscription subscriber callback event
button click tap press
modal dialog popup overlay
dropdown menu select picker
form input field
style css stylesheet layout
image picture photo avatar thumbnail
mobile phone ios android
upload attach attachment import
download export
large big huge oversized size 413
email mail smtp newsletter inbox
send deliver receive arrive
notification alert push
payment charge checkout billing billed pay stripe card
price total amount sum cost money
round rounding cent penny precision decimal float
calculate compute computation
average mean
divide division
invoice bill receipt
order purchase checkout buy
cart basket
product item catalog catalogue
discount coupon promo voucher
customer user account client people visitor member
date day time timestamp calendar yesterday tomorrow
timezone utc dst daylight zone offset
schedule cron job nightly periodic scheduler overnight
queue worker consumer background job task
pagination paginate paging page
last final end
first initial
skip omit miss drop ignore
sort order ordering
search find lookup filter
encoding unicode utf charset garbled mojibake accent character emoji
csv spreadsheet excel xlsx
html markup dom
parse parser deserialize decode malformed json
serialize serialise stringify marshal dump json
validate validation verify check
save persist store write
create insert generate
delete remove erase cleanup purge
update edit change modify mutate
refresh reload
start startup boot launch restart initialize
stop shutdown quit close
deploy release rollout ship
production prod live
build compile bundle webpack vite
upgrade bump update version
dependency package module library
import require resolve
esm commonjs cjs module
config configuration setting env environment
ci pipeline runner
test jest vitest pytest mocha
container docker pod kubernetes
disk storage space enospc
descriptor emfile ulimit handle
folder directory path
log logging logger logfile
websocket socket ws realtime live
disconnect drop close reset econnreset
redirect bounce forward
retry resend reattempt
webhook callback
cpu processor
translation locale language i18n
`
  .trim()
  .split('\n');
