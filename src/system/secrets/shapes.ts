// Secrets that can be recognised by their own form, wherever they stand.
import { looksGenerated, REDACTED } from './values.js';

/** Prefixes that services give their tokens. At least 16 more characters must follow, and look generated. */
const PREFIXES = `sk- gh[pousr]_ github_pat_ gl(?:pat|cbt|dt|ffct|ft|imt|agent|oas|ptt|rt|soat)- GR1348941 glc_ glsa_
  xox[abeoprs][-.] xapp- whsec_ npm_ hf_ api_org_ lsv2_ do[opr]_v1_ shp(?:at|ca|pa|ss)_ sntry[su]_ pypi- rubygems_
  CLOJARS_ dckr_pat_ AIza ya29\\. GOCSPX- SG\\. ops_ A3- AGE-SECRET-KEY- p8e- LTAI AKCp cmVmd ATATT3 ABSK
  bedrock-api-key- dp\\.(?:pt|st|sa|ct)\\. duffel_ dt0c01\\. EZ[AT]K EAA[ACM] FLWSECK[_-] fo1_ fm[12][ar]?_ fio-u- HRKU-
  ico- s-s4t2 lin_api_ NRAK- NRII- ntn_ sha256~ pplx- pscale_ PMAK- pnu_ pul- rdme_ tk-us- xkeysib- sm_[aps]at_ shippo_
  sgp_ sq[uap]_ sq0(?:atp|csp)- hv[bsr]\\. tskey- figd_ gsk_ vc[aikpr]_ cf(?:k|ut|at)_ dnkey- tfp_ eyJrIjoi ZXlK`;

/** Tokens whose prefix is too common to go by, so that the whole form must fit. */
const FORMS = [
  /[sr]k_(?:live|test|prod)_\w{10,}/, // Stripe
  /(?:A3T[A-Z\d]|AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/, // AWS
  /xox[abeoprs]-\d[\w-]{8,}/, // Slack
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/, // JSON web token
  /(?:SK|dapi|key-)[\da-fA-F]{32}\b/, // Twilio, Databricks, Mailgun
  /[\da-f]{32}-us\d\d?\b/, // Mailchimp
  /pat[A-Za-z\d]{14}\.[\da-f]{64}/, // Airtable
  /[ps]at\.[\w-]{22}\.\w{24}\.\w{20}/, // Harness
  /[\w~.]{3}\dQ~[\w~.-]{31,34}/, // Microsoft Entra
  /\w{14}\.atlasv1\.[\w=-]{60,}/, // Terraform Cloud
  /v1\.0-[\da-f]{24}-[\da-f]{146}/, // Cloudflare
  /4b1d[A-Za-z\d]{38}\b/, // ClickHouse
  /\d{15,16}[|%][\w-]{27,40}/, // Facebook
  /\w{2,8}_\w{5,30}\.\w{4,6}\.acc[_-][\w-]{10,32}\.[\w+/=-]{30,}/, // Authress
  /API-[A-Z\d]{26}\b/, // Octopus Deploy
  /\w{6}_\w{29}_mmk\b/, // MaxMind
  /(?:bot)?\d{8,12}:AA[\w-]{33}/, // Telegram
];

/** The part of an address that is the credential: a webhook's path, or a key in place of the user's name. */
const IN_URL =
  /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/webhookb2\/)[\w/@+-]{16,}|(:\/\/)(?:[\da-f]{32,64}(?=@)|\w{20,80}(?=:x-oauth-basic@))/g;

const PREFIXED = new RegExp(`(?<![\\w-])(?:${PREFIXES.split(/\s+/).join('|')})([\\w+/.=-]{15,}[\\w+/=-])`, 'g');
const EXACT = new RegExp(`(?<![\\w-])(?:${FORMS.map(({ source }) => source).join('|')})`, 'g');

export function redactTokens(text: string): string {
  return text
    .replace(EXACT, REDACTED)
    .replace(PREFIXED, (match, body: string) => (isTokenBody(body) ? REDACTED : match))
    .replace(IN_URL, `$1$2${REDACTED}`);
}

/** A name in code may share a prefix, as `npm_config_registry` does, but each of its pieces is made of words. */
function isTokenBody(body: string): boolean {
  return looksGenerated(body) || body.split(/[\W_]/).some((piece) => piece.length >= 8 && !WORDS.test(piece));
}

/** Words in any of the usual spellings. No word has more than 20 letters. */
const WORDS = /^(?:[a-z]{0,20}(?:[A-Z][a-z]{2,}|\d{1,3}[a-z]{3,})*|[A-Z]{1,20})\d*$/;

/** Room between two lines of a key for a log's prefix, string quotes, or the headers of an encrypted key. */
const KEY_GAP = 240;
const KEY_START = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_PART = /(-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----)|[A-Za-z\d+/]{16,}={0,2}/g;

/** Removes PEM private keys, also when each line has a prefix or one end of the key was cut off. */
export function redactPrivateKeys(text: string): string {
  let [clean, copied] = ['', 0];
  for (const { 0: marker, index: start } of text.matchAll(KEY_START)) {
    const bodyStart = start + marker.length;
    const end = start < copied ? bodyStart : endOfKey(text, bodyStart);
    // Code that only mentions the marker has no body.
    if (end === bodyStart) continue;
    clean += text.slice(copied, start) + REDACTED;
    copied = end;
  }
  // Without its first line, a key's body is known by the length of PEM's lines.
  return (clean + text.slice(copied)).replace(/[A-Za-z\d+/]{60,}={0,2}/g, (run) => (isKeyLine(run) ? REDACTED : run));
}

function endOfKey(text: string, bodyStart: number): number {
  for (let end = bodyStart; ; ) {
    const parts = [...text.slice(end, end + KEY_GAP).matchAll(KEY_PART)];
    const next = parts.find(([part, endMarker]) => endMarker || isKeyLine(part));
    if (!next || (next[1] && end === bodyStart)) return end;
    end += next.index + next[0].length;
    if (next[1]) return end;
  }
}

/** Base64 has many capitals, which tells it from a path, a word or a container's id in the same log. */
function isKeyLine(run: string): boolean {
  return run.replace(/[^A-Z]/g, '').length * 5 >= run.length;
}
