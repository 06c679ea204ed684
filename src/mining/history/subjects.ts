/** What a commit's subject says, without its type, scope, ticket and pull-request number. */
export interface CommitSubject {
  /** The type of a conventional commit, in lower case. */
  type: string;
  scope: string;
  text: string;
}

export function readSubject(subject: string): CommitSubject {
  const bare = subject
    .slice(0, 500)
    .replace(/^(?:🐛|🚑️?|:bug:|:ambulance:) ?(?:fix\b:? ?)?/i, 'fix: ')
    .replace(/^\[?[A-Z][A-Z\d]+-\d+\]?:? | \(#\d+\)$/g, '')
    .replace(/^\[(\w+)\]:? /, '$1: ')
    .trim();
  const [, type = '', scope = '', text = bare] = /^([a-z]+) ?(?:\(([^)]*)\))?!? ?[:：] ?(.*)/i.exec(bare) ?? [];
  const isKnown = FIX_TYPE.test(type) || OTHER_TYPE.test(type) || /^revert$/i.test(type);
  return isKnown ? { type: type.toLowerCase(), scope, text } : { type: '', scope: type, text };
}

/** The subject of the commit that this one reverts. */
export function revertedSubject(subject: string): string | undefined {
  return /^(?:revert(?:s|ed)?|roll ?back|back out)\b(?:\(.*?\))?:? *(.+)/i
    .exec(subject)?.[1]
    ?.replace(/^"(.*)".*/, '$1');
}

/** Whether a message says that it mends a fault. */
export function claimsFix(subject: CommitSubject, body: string): boolean {
  const { type, text } = subject;
  if (type) return FIX_TYPE.test(type);
  const action = text.replace(/^[\w./-]+: /, '');
  // "Fix #12: Improve the cache" only closes a ticket.
  if (/^fix\w* #\d+:/i.test(action) && (describesUpkeep(subject) || /^(?:convert|remove|use)\b/i.test(actionOf(text))))
    return HARM.test(text);
  if (FIX_VERB.test(action)) return true;
  if (FEATURE_VERB.test(action)) return false;
  return FIX_WORD.test(action) || (GUARD_VERB.test(action) && HARM.test(action)) || closesBug(action, body);
}

/** Whether a subject that is not clearly a fix's leaves room for one. The commit's diff then decides. */
export function mayBeFix(subject: CommitSubject): boolean {
  const { type, text } = subject;
  // To a parser, "Fix whitespace" or "Fix comments" is no chore.
  if (claimsFix(subject, '')) return !CHORE_SCOPE.test(subject.scope);
  if (type || /^revert/i.test(text) || isChore(subject, '')) return false;
  return HARM.test(text) || !(describesFeature(subject) || describesUpkeep(subject));
}

/** Whether a subject speaks of something new, after any ticket that it closes. */
export function describesFeature({ text }: CommitSubject): boolean {
  return FEATURE_VERB.test(actionOf(text)) || OFFER_VERB.test(actionOf(text));
}

/** Whether a subject says that it fixes the code itself, such as its types or its imports, and not what the code does. */
export function fixesOnlyCode(subject: CommitSubject): boolean {
  const { text } = subject;
  return claimsFix(subject, '') && (/^(?:clean|refactor|simplif|tidy)/i.test(actionOf(text)) || CODE_NOUN.test(text));
}

/** Whether a subject speaks of tidying, moving or speeding up code. */
export function describesUpkeep({ text }: CommitSubject): boolean {
  return UPKEEP_VERB.test(actionOf(text)) || UPKEEP_NOUN.test(text);
}

export function tellsOfSpeed(text: string): boolean {
  return /\b(?:perf(?:ormance)?|faster|speed\w*|optimi[sz]\w+|allocations?)\b/i.test(text);
}

/** Whether a text names something that went wrong, in other words than "fix". */
export function tellsOfFault(text: string): boolean {
  return HARM.test(text) || FAULT.test(text);
}

const actionOf = (text: string) => text.replace(/^(?:(?:fix\w*|issue|gh):? ?)?#?\d+\W+|^[\w./-]+: /i, '');

/** Whether a change is about spelling, layout, versions or merging, or says too little to be found again. */
export function isChore({ type, scope, text }: CommitSubject, body: string): boolean {
  if (
    OTHER_TYPE.test(type) ||
    CHORE_SCOPE.test(scope) ||
    /\binitial attempt\b|^(?:wip\b|fixup!|squash!|amend!|merge (?:branch|pull|remote))/i.test(text)
  )
    return true;
  if (CHORE.test(text)) return !HARM.test(text) && !/\b(?:caus\w+|broke|breaks|breaking)\b/i.test(text);
  const words =
    text
      .toLowerCase()
      .replace(FIX_VERB, '')
      .match(/\p{L}{2,}/gu) ?? [];
  const specific = words.filter((word) => !VAGUE.test(word) && !FIX_VERB.test(word));
  return specific.length === 0 && (words.some((word) => CHORE_WORD.test(word)) || body.length < 40);
}

function closesBug(action: string, body: string): boolean {
  const isClosing = /^fix(?:es|ed)?:? +(?:#\d|https?:|[0-9a-f]{7,}\b|[A-Z]+-\d)/im.test(body);
  return /^root cause:/im.test(body) || (isClosing && (GUARD_VERB.test(action) || HARM.test(`${action} ${body}`)));
}

const FIX_TYPE = /^(?:fix(?:e[sd])?|bug|bugfix|hotfix|security)$/i;
const OTHER_TYPE = /^(?:feat|feature|new|docs?|chore|style|tests?|ci|build|refactor|perf|deps|release|wip|lint|typo)$/i;
const CHORE_SCOPE =
  /^(?:deps(?:-dev)?|dependenc(?:y|ies)|docs?|readme|changelog|(?:es)?lint|typos?|format|style|ci|release|types?|typings?|typescript|ts|tests?|bench(?:marks?)?|examples?)$/i;

const FIX_VERB =
  /^(?:(?:bug|hot|quick)?fix(?:e[sd]|ing)?|(?:re)?solve[sd]?|repair(?:s|ed)?|correct(?:s|ed|ly)?|unbreak|work ?around|corrig\w+|arregl\w+|beheb\w+)(?![\w-])|^исправ|修复|修正|修復|수정|\bbehoben\b/i;
const FIX_WORD =
  /(?<![\w-])(?:fix(?:es|ing)?|bugfix|hotfix|no longer (?:crash|throw|fail|hang)\w*)(?![\w-])|\bfixed\W*$/i;
const FEATURE_VERB =
  /^(?:add(?:s|ed)?|implement|introduce|support|document|release|bump|merge|rename|refactor|test|prepare|v?\d)\b/i;
const OFFER_VERB = /^(?:allow|enable|expose|extend|enhance|convert|provide|new|draft)\b/i;
const CODE_NOUN =
  /\b(?:tests|warnings|typescript|(?:return|tuple|generic|union|inline|export(?:ed)?) types?|types|imports|dependency|deprecated|unnecessary|review|(?:better|variable) names?)\b/i;
const UPKEEP_VERB =
  /^(?:minor |small |more )?(?:drop|deprecat|switch|migrat|mov|simplif|clean|improv|optimi[sz]|speed|reduc|updat|upgrad|rewrit|rework|refactor|extract|unif|consolidat|moderni[sz]|code|style|replac|explain|split|types for|use better)/i;
const UPKEEP_NOUN = /\b(?:improvements?|clarifications?|optimi[sz]ations?|clean-?ups?|refactoring|reformat\w*)\b/i;
const GUARD_VERB =
  /^(?:prevent|avoid|handle|guard|stop|do not|don['’]t|never|ensure|make sure|catch|check|plug|close)/i;
const HARM =
  /\b(?:crash\w*|panic\w*|segfault\w*|hang(?:s|ing)?|deadlock\w*|race|leak\w*|overflow\w*|infinite|corrupt\w*|regression|null|nil|undefined|npe|\w*exception|\w+error|throw\w*|twice|double|duplicate|data loss|out.of.(?:bounds|memory|range)|off.by.one|by zero|use.after.free|injection|xss)\b/i;

const FAULT =
  /\b(?:bugs?|fail\w*|br(?:oke|eaks)\w*|wrong\w*|incorrect\w*|missing|circular|cannot|can't|problems?|caus(?:e[sd]|ing)|prevent\w*|restor\w+|no longer|silently|vulnerab\w+|CVE|GHSA)\b/i;

const CHORE = new RegExp(
  [
    /\b(?:typos?|spelling|misspell\w*|grammar|wording|whitespace|indentation|readme|changelog|copyright|docstrings?|[jt]sdocs?|documentation|docs)\b/,
    /\b(?:lint(?:ing|er|s)?|eslint|prettier|biome|clippy|flake8|pylint|ruff|rubocop|gofmt|rustfmt|checkstyle|shellcheck|error prone|staticcheck|mypy|pyright|code style|unused (?:import|variable)s?|(?:compiler?|build|deprecation|gcc|clang|msvc) (?:\w+ )?warnings?|travis|appveyor|circleci)\b/,
    /\b(?:long lines?|line length|godoc|(?:deprecation|doc) comments?|type (?:hints?|annotations?|stubs?|definitions?|declarations?)|typings?|mypy|pyright|staticcheck|sonar\w*|flaky (?:\w+ ){0,2}tests?|coverage|ci)\b|: +\w+ -> \w+$/,
    /\b(?:bump\w*|dependabot|renovate|npm audit|lock ?file|package-lock|deps)\b|\b(?:updat|upgrad|pin)\w* (?:\S+ ){0,2}(?:dependenc(?:y|ies)|packages|(?:to|from) [v^~]?\d+\.)|\bdependency (?:version|update|upgrade)/,
    /\b(?:merge|rebase) (?:conflict|error|issue|artifact)s?\b|\bbad merge\b|\b(?:review|pr) (?:comments?|feedback)\b|错别字|拼写/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const CHORE_WORD =
  /^(?:format(?:ting)?|checks|style|styling|comments?|links?|ci|builds?|tests?|specs?|warnings?|imports?|types?|typings?|dependenc(?:y|ies)|versions?|merge|conflicts?|nits?|naming|licen[cs]e|examples?|badges?|doc|spacing|cs|markup|publish|release|bots?|authors?)$/;
const VAGUE = new RegExp(
  `${CHORE_WORD.source}|^(?:an?|the|it|this|that|some|more|few|another|again|and|in|of|for|to|with|after|up|small|minor|little|quick|various|misc|several|broken|failing|unit|code|bugs?|issues?|errors?|problems?|stuff|things?|oops|try|attempt|last|previous|commit|main|master|recent|changes?|really|one|ugh)$`,
);
