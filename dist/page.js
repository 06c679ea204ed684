"use strict";(()=>{var Rn=Object.create;var ft=Object.defineProperty;var kn=Object.getOwnPropertyDescriptor;var An=Object.getOwnPropertyNames;var Tn=Object.getPrototypeOf,On=Object.prototype.hasOwnProperty;var vn=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports);var $n=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of An(t))!On.call(e,s)&&s!==r&&ft(e,s,{get:()=>t[s],enumerable:!(n=kn(t,s))||n.enumerable});
return e};var Mn=(e,t,r)=>(r=e!=null?Rn(Tn(e)):{},$n(t||!e||!e.__esModule?ft(r,"default",{value:e,enumerable:!0}):r,e));var Vt=vn((Ye,Yt)=>{"use strict";(function(e){"use strict";function t(n,s){for(var o in s)s.hasOwnProperty(o)&&(n[o]=s[o]);return n}function r(n,s,o){var i=0,a={
caseSensitive:!0},c=t(a,o),d,f;if(n.length===0||s.length===0)return 0;if(c.caseSensitive||(n=n.toUpperCase(),s=s.toUpperCase()),n===s)return 1;var u=Math.floor(
Math.max(n.length,s.length)/2)-1,p=new Array(n.length),l=new Array(s.length);for(d=0;d<n.length;d++){var m=d>=u?d-u:0,g=d+u<=s.length-1?d+u:s.length-1;for(f=m;f<=
g;f++)if(p[d]!==!0&&l[f]!==!0&&n[d]===s[f]){++i,p[d]=l[f]=!0;break}}if(i===0)return 0;var x=0,_=0;for(d=0;d<n.length;d++)if(p[d]===!0){for(f=x;f<s.length;f++)if(l[f]===
!0){x=f+1;break}n[d]!==s[f]&&++_}var h=(i/n.length+i/s.length+(i-_/2)/i)/3,y=0,k=.1;if(h>.7){for(;n[y]===s[y]&&y<4;)++y;h=h+y*k*(1-h)}return h}typeof define=="f\
unction"&&define.amd?define([],function(){return r}):typeof Ye=="object"?Yt.exports=r:e.distance=r})(Ye)});var fe={proven:"proven",verified:"reported verified",partial:"partly verified",unverified:"unverified"},pt=e=>!/^(?:general|unknown|)$/.test(e);function pe(e){return/\S.*/.
exec(e)?.[0].trimEnd()??""}var Cn={proven:"good",verified:"fair",partial:"plain",unverified:"plain"};function mt({standing:e,doubts:t}){if(!e)return[["pattern","plain"]];let r=t.length>0?
"plain":Cn[e];return[[fe[e],r],...t.map(n=>[n,"bad"])]}function gt(e){return e==="Patch"?"diff":/^(?:Symptom|Proof|Files|Example)/.test(e)?"":"prose"}function Ne(e){let t=n=>/^(?:diff |@@|--- |\+\+\+ )/.test(n)?"meta":{"+":"added","-":"removed"}[n.charAt(0)]??"",r=(e.textContent??"").split(`
`).filter(n=>!/^index [\da-f]+\.\./.test(n));e.replaceChildren(...r.map(n=>L("span",t(n),`${n}
`)))}function ht(e){let t=e.notes.map(a=>L("small","note",a)),[r,n]=e.doubts.length>0?[t,[]]:[[],t],s=L("summary","",L("span","title",e.title),...mt(e).flatMap(
([a,c])=>[L("span",`badge ${c}`,a)," "]),L("small","",e.about.join(" \xB7 ")),...r),o=L("details","",s);return{row:o,open:()=>{o.children.length===1&&o.append(L(
"div","",L("code","",e.id),...n,...e.sections.flatMap(In))),o.open=!0}}}function In([e,t]){let r=L("pre",gt(e),t);return r.className==="diff"&&Ne(r),[L("h3","",
e),r]}function L(e,t,...r){let n=Object.assign(document.createElement(e),{className:t});return n.append(...r),n}var Fn=/(?:\u001b\[|\u009b)[0-?]{0,64}[ -/]{0,4}[@-~]|\u001b\][^\u0007\u001b\n]{0,2048}(?:\u0007|\u001b\\)|\u001b[(@-_]B?/g,Nn=/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
function Pe(e){return/[^ -~\n\t]/.test(e)?e.replace(Fn,"").replace(/\r\n?/g,`
`).replace(Nn,""):e}var bt={worked:0,failed:0,modified:0,recurred:0,active_at:0};function H(e,t=2166136261){let r=t;for(let n=0;n<e.length;n++)r=Math.imul(r^e.charCodeAt(n),16777619);return r=Math.imul(r^r>>>16,2246822507),(r^r>>>13)>>>0}function V(e){
return[H(e),H(e,2654435769)].map(t=>t.toString(16).padStart(8,"0")).join("")}function yt(e){return V(e.slice(0,64e3).toLowerCase().replace(/\s{2,}|[^\S ]/g," ").trim().replace(/\.$/,""))}var me=e=>e.slice(e.lastIndexOf("/")+1);var Et=({standing:e})=>e==="proven"||e==="verified";function xt({category:e,tags:t,files:r,cause:n,fix:s,tests_added:o=[]}){return[pt(e)?e:"",...t,...r,n,s,...o]}var b={word:0,gram:1,pair:2,note:3,key:4},re=3,wt=8,je={reports:60,withCommonWord:.4},Pn=.01,ge={k1:1.2,b:.6,usualLength:120},jn=3.9,De=(e,t,r=!1)=>t&-16|e|(r?wt:
0),z=(e,t)=>De(e,t.hash<<4,t.isCommon),We=(e,t,r)=>De(e,H(t),r);function St(e,t){return De(b.pair,Math.imul(e>>>4,2654435760)+(t&-16),he(e&t))}var C=e=>e&7,he=e=>(e&wt)!==0,ne=(e,t)=>t-C(t)+e;function J(e,t,r){let n=he(e)?je.
reports*je.withCommonWord:0;return Math.max(Pn,Math.log((r+1+je.reports)/(t+1+n)))}function ze(e,t){let r=ge.k1*(1-ge.b+ge.b*t/ge.usualLength),n=[];return e.forEach(
(s,o)=>{n.push({term:o,weight:Math.min(jn,Math.log(1+s)),impact:s/(s+r)})}),n}function _t(e){let t=new Map;for(let r of e.map(n=>z(b.note,n)))t.set(r,(t.get(r)??
0)+1);return ze(t,e.length)}var P=12,Rt=16,be=63,kt=(e,{weight:t,impact:r})=>e<<P|Math.max(1,Math.round(t*Rt))<<6|Math.round(r*be),ye=e=>(e>>>6&63)/Rt,At=e=>(e&63)/be,Ic=512*1024;var Dn={ational:"ate",tional:"tion",enci:"ence",anci:"ance",izer:"ize",bli:"ble",alli:"al",entli:"ent",eli:"e",ousli:"ous",ization:"ize",ation:"ate",ator:"ate",
alism:"al",iveness:"ive",fulness:"ful",ousness:"ous",aliti:"al",iviti:"ive",biliti:"ble",logi:"log"},Wn={icate:"ic",ative:"",alize:"al",iciti:"ic",ical:"ic",ful:"",
ness:""},zn="[^aeiou]",Be="[aeiouy]",G="("+zn+"[^aeiouy]*)",xe="("+Be+"[aeiou]*)",Ue=new RegExp("^"+G+"?"+xe+G),Un=new RegExp("^"+G+"?"+xe+G+xe+"?$"),Ee=new RegExp(
"^"+G+"?("+xe+G+"){2,}"),Tt=new RegExp("^"+G+"?"+Be),Ot=new RegExp("^"+G+Be+"[^aeiouwxy]$"),Bn=/ll$/,Hn=/^(.+?)e$/,Gn=/^(.+?)y$/,Kn=/^(.+?(s|t))(ion)$/,Zn=/^(.+?)(ed|ing)$/,
Yn=/(at|bl|iz)$/,Vn=/^(.+?)eed$/,qn=/^.+?[^s]s$/,Qn=/^.+?(ss|i)es$/,Jn=/([^aeiouylsz])\1$/,Xn=/^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/,
es=/^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/,ts=/^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;function vt(e){let t=String(
e).toLowerCase();if(t.length<3)return t;let r=!1;t.codePointAt(0)===121&&(r=!0,t="Y"+t.slice(1)),Qn.test(t)?t=t.slice(0,-2):qn.test(t)&&(t=t.slice(0,-1));let n;
return(n=Vn.exec(t))?Ue.test(n[1])&&(t=t.slice(0,-1)):(n=Zn.exec(t))&&Tt.test(n[1])&&(t=n[1],Yn.test(t)?t+="e":Jn.test(t)?t=t.slice(0,-1):Ot.test(t)&&(t+="e")),
(n=Gn.exec(t))&&Tt.test(n[1])&&(t=n[1]+"i"),(n=Xn.exec(t))&&Ue.test(n[1])&&(t=n[1]+Dn[n[2]]),(n=es.exec(t))&&Ue.test(n[1])&&(t=n[1]+Wn[n[2]]),(n=ts.exec(t))?Ee.
test(n[1])&&(t=n[1]):(n=Kn.exec(t))&&Ee.test(n[1])&&(t=n[1]),(n=Hn.exec(t))&&(Ee.test(n[1])||Un.test(n[1])&&!Ot.test(n[1]))&&(t=n[1]),Bn.test(t)&&Ee.test(t)&&(t=
t.slice(0,-1)),r&&(t="y"+t.slice(1)),t}function U(e){let t=It.test(e)?e.normalize("NFKD").replace(is,"").normalize("NFC"):e,r=[];for(let n of t.match(ss)??[]){let s=se.get(n);s?r.push(s):s===void 0&&
r.push(...as(n))}return r}var $t=e=>!e.isCommon&&!e.isCompound&&!/^\d/.test(e.text),Mt=e=>/^[a-z]{4,24}$/.test(e),rs=1e5,se=new Map,Ct="\\u0e00-\\u0eff\\u1000-\\u10\
9f\\u1780-\\u17ff\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7a3",ns="\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u060b\\u0620-\\u0963\\u0966-\\u0dff\\u10a0-\\u177f\\u1e00-\
\\u1fff",ss=new RegExp(`[\\w${ns}]{1,80}|[${Ct}]{1,80}`,"g"),os=new RegExp(`^[${Ct}]`),It=/[^\0-\x7f]/,is=/[\u0300-\u036f]/g;function as(e){if(It.test(e))return os.
test(e)?[...e].flatMap((n,s)=>[He(n),...s>0?[we(e.slice(s-1,s+1))]:[]]):[we(e.toLowerCase(),e.toLowerCase().slice(0,6))];if(/^(?:0x)?(?=\D*\d)[0-9a-f]{7,}$/.test(
e))return[He(e)];let t=e.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g)??[],r=t.length>1?[He(e.toLowerCase())]:[];for(let n of t){let s=cs(n);s&&r.push(s)}return r}
function cs(e){let t=se.get(e);if(t!==void 0)return t;let r=e.toLowerCase();return t=r.length>1&&!ds.has(r)?we(r,vt(r)):null,se.size>rs&&se.clear(),/^\d{7}/.test(
e)||se.set(e,t),t}var we=(e,t=e,r=!1)=>({text:e,stem:t,hash:H(t)>>>4,isCommon:us.has(t),isCompound:r}),He=e=>we(e,e,!0),Lt=e=>new Set(e.split(/\s+/)),ds=Lt(`an \
the and or but in on at to for of with is are was were be been it its this that these those we you
  as by from if so do does did has have had will would should can could there which when`),us=Lt(`error fail failur except bug issu problem fix work wrong broke\
n caus not no cannot after befor while
  test spec suit pass assert expect actual receiv equal true fals valu type file line call last most recent traceback
  stack trace node modul intern process run src lib app index main js ts py java org com anonym object function async
  new get set us return throw code exit messag npm ms durat info skip todo cancel diff oper gener name all some onli
  into out up then than my our now still just also each everi sometim alwai show happen try make add ad chang
  home user usr tmp site packag python too mani much veri more ani other someth thing don doesn isn won dure over
  about what why how where they them their me am be go see on two no without again seem
  typeerror assertionerror valueerror runtimeerror properti undefin null read lang runtim thread strictli deepli`);var q={title:3.5,error:1.5,place:1,prose:1,code:.4,frame:.5},Ft={title:2,error:1},ls=2,_e=6e3,fs=20;var Se={frames:5,words:300,pairs:30};function Re(e,t){let r=e.length>2*_e?`${e.slice(0,_e)}
${e.slice(-_e)}`:e,n=pe(r).slice(0,300),s=t?`${t.error_type??""} ${pe(t.message).slice(0,200)}`.trim():"",o=s!==""&&Ke(n),i=o?s:n,a=(o?r:r.slice(r.indexOf(i)+i.
length)).split(`
`),c=new Ge,d=c.addLine(i,q.title,Ft.title);c.addGrams(d);let f=[],[u,p,l]=[0,0,0];for(let x of a.filter(_=>/\w|[^\0-\x7f]/.test(_))){let _=gs.exec(x)?.[1];if(_!==
void 0&&/\(|:\d|0x|", line /.test(x)){if(p++,/node:|node_modules|site-packages/.test(x))continue;c.addLine(x.replace(Nt," "),q.frame/(1+u/Se.frames)),u++<Se.frames&&
!_.includes("/")&&c.addLine(_.split(".").slice(-2).join(" "),q.frame)}else{u=0;let h=!o&&ys(x),y=h||bs.test(x)?q.prose:q.code,k=c.addLine(x.replace(Nt," "),y/(1+
f.length/Se.words),1/(1+f.length/Se.pairs));f.push(...k),h&&(l+=k.length)}}let g=!a[1]?.trim()&&!(s&&i.replace(":","").startsWith(s))&&l>=fs;if(t&&!g){i.includes(
s.slice(-40))||d.push(...c.addLine(s,q.error,Ft.error));for(let x of ps(t))c.addLine(x.slice(0,200),q.place)}return{terms:ze(c.counts,f.length),title:i,error:s,
headline:d,body:f,hasProse:g,stackShare:p/(p+(f.length+1)/ls)}}var Ke=e=>ms.test(pe(e.slice(0,_e)));function ps({frames:e,failing_tests:t}){return[...e.filter(n=>n.in_project).slice(0,2).map(n=>`${n.function??""} ${me(n.file)}`),...t.slice(0,1)]}var ms=/^(?:\S+$|[>$#=_\u2714\u2713\u2716\u25b6-]|\W*(?:Traceback|Exception Group|RUN|FAIL|PASS|TAP version|Compiling|running \d|PHPUnit)\b)/,
gs=/^\s{0,40}(?:at |#\d+\s+(?:0x\w+ in )?|\d+:?\s+(?:\S+\s+)?0x\w+ (?:- )?|File ".{0,300}", line \d+, in )(?:async |new )?([\w$.:<>/?*]*)/,Nt=/\b0x[0-9a-f]{9,}\b|\b0x[0-9a-f]{8}(?= in )/g,
hs=/\b\w{1,60}[.:#-](?=(\w{1,60}))/g,bs=/(?:Exception|Error)\b|\berror\b.{0,12}:|\b(?:ERROR|FATAL)\b|panicked|[Aa]ssertion/;function ys(e){let t=e.trim().split(
/\s+/);return t.filter(n=>/^[A-Za-z][a-z']*[,.]?$|[^\0-\x7f]{2}/.test(n)).length*2>=t.length&&!/[;{]$/.test(t.at(-1)??"")}var Ge=class{counts=new Map;addLine(t,r,n=0){
let s=U(t),o;for(let i of s){let a=z(b.word,i);this.add(a,r),!(i.isCompound||n===0)&&(o!==void 0&&this.add(St(o,a),n),o=a)}for(let[i,a]of/\w[.:#-]\w/.test(t)?t.
matchAll(hs):[])this.add(We(b.word,(i+a).toLowerCase()),r);return s}addGrams(t){for(let r of t.filter(({isCompound:n})=>!n)){let n=`^${r.text}$`;for(let s=0;s+4<=
n.length;s++)this.add(We(b.gram,n.slice(s,s+4),r.isCommon),1)}}add(t,r){this.counts.set(t,(this.counts.get(t)??0)+r)}};var F="[REDACTED]";function oe(e){return Es.test(e)}var Es=/^(?:\$[{(]|\$[A-Za-z_:]+$|\$[A-Z_\d]+$|#?\{|<|%[\w(]+[%)]|%[sv]|\[REDACTED|[*.\u2026]+$|process\.env|os\.environ)/,
xs=15;function ke(e){return e.length<xs||!/^[\w+/=.~%|:-]+$/.test(e)||!/[a-z]/i.test(e)?!1:(e.match(/[a-z]\d+(?=[a-z])/gi)?.length??0)>=3?!0:(e.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g)??
[]).filter(ws).join("").length*2<e.replace(/[\W_]/g,"").length}function ws(e){return/[aeiouy]/i.test(e)&&!/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouypct]|^[a-f]+$/i.test(
e)}var ie="pass(?:word|wd|phrase)|[_-]pass|[_-]pwd|secret(?:[_-]?key(?:[_-]?base)?)?|token|credentials?|(?:api|access|private|auth|account|signing|encryption|licen\
se|master|subscription)[_-]?key",Ss=new RegExp(`(?<word>${ie}|pass|pwd?|key|auth|creds|salt|session(?:[_-]?id)?|sid)(?:_?\\d\\d?|[_-]?(?:value|data|prod|productio\
n|live|dev|test|staging|base64|b64|hex|old|new))?(?![\\w-])`,"gi"),Pt={assigns:[/\??: ?&?[\w'.[\]<>| ]{1,30}\?? = /,/(?: string|\[\d{0,4}\]) = /,/,?[\s+-]{1,60}["']?value["']? ?[:=] ?/,
/: [|>]-?\r?\n[+-]?[ \t]{1,40}/,/[ \t]{0,40}(?::=|=>|(?:\?\??|\|\|)=|:(?!:)|=(?![=~]))[ \t]{0,40}/,/>(?=[^<\s]{1,500}<\/)/],suggests:[/(?<=["']), ?/,/\)? ?(?:\|\||\?\?|or|[=!]==?) ?/,
/\(/,/(?: is| was)?[ \t]{1,40}/]},jt=e=>e.map(({source:t})=>t).join("|"),Dt=new RegExp(`(?<close>\\\\?["'\`]\\]?)?(?:(?<assigns>${jt(Pt.assigns)})|${jt(Pt.suggests)}\
)(?:(?:[bru@]{1,2}|(?:\\[\\]byte|Buffer\\.from|String::from|Some|SecretStr)\\()?(?<quote>\\\\?(?:"""|["'\`]))(?<quoted>[^\\n]{1,2000}?)(?<!\\\\)\\k<quote>|(?<bare>(?:[^\\s"\
'\`,;<\\\\]|\\\\(?![nr"'])){1,2000}))`,"dy");function Ut(e){let[t,r]=["",0];for(let{0:n,index:s,groups:o}of e.matchAll(Ss)){if(s<r)continue;Dt.lastIndex=s+n.length;
let i=Dt.exec(e),{close:a,assigns:c,quoted:d,bare:f}=i?.groups??{},[u,p]=i?.indices?.groups?.quoted??i?.indices?.groups?.bare??[];if(u===void 0||p===void 0)continue;
let m=(/[\w.-]*$/.exec(e.slice(Math.max(0,s-_s),s))?.[0]??"")+o?.word,g=d??f??"",x=c??(a&&d&&/^[A-Z\d_]+_[A-Z]+$/.test(m)?",":void 0);Rs({name:m,link:x,value:g,
isQuoted:d!==void 0,after:e.slice(p,p+1)})&&(t+=e.slice(r,u)+F,r=p)}return t+e.slice(r)}var _s=40;function Rs({name:e,link:t,value:r,isQuoted:n,after:s}){if(oe(
r)||r.includes(F)||ks.test(e))return!1;let o=r.replace(/[.)}\]]+$/,"");if(!n&&Os.test(r))return!1;let i=ke(o)&&!zt.test(o)&&(n||!$s.test(o));if(!Wt.test(e)||t===
void 0){if(/^(?:\w+\.)*key$/i.test(e)&&(t===void 0||/^[\da-f-]+$/.test(o)))return!1;let c=Wt.test(e)?n:t!==void 0&&/token$|credentials?$/i.test(e);return i||c&&
As.test(o)}return i?!0:Ts.test(o)||Ms(r,e)?!1:n?!0:r.length<4||zt.test(r)?!1:t===">"||t==="="&&e===e.toUpperCase()||!vs.test(r)?!0:(t==="="?s!==",":/^(?::\s|.*value)/s.
test(t)&&/^\r?\n?$/.test(s))&&/^[a-z]{6,}[!?]*$/.test(r)&&!/pass|pw|secret|token|key|cred|auth|value/.test(r)}var Wt=/pass(?:word|wd|phrase)$|(?:^|[_.-]|require|db|smtp|user)(?:pass|pwd?)$|secret(?:[_-]?key(?:[_-]?base)?)?$|(?:api|access|private|auth|account|signing|encryption|license|master|subscription)[_-]?key$|(?:api|access|auth|bearer|bot|refresh|session|private|github|gitlab|npm|slack|vault)[_-]?token$/i,
ks=/(?:pub(?:lic|lishable)?|cache|primary|foreign|idempotency|partition|sort)[_-]?key$|^(?:OLD)?PWD$/i,As=/^(?=.*\d)(?=.*[a-z])[\w!@#$%-]{8,}$/i,Ts=/^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|number|boolean|required|optional|missing|invalid|inherit|hidden|redacted|\W*)$/i,
Os=/^[\w.$?!:&*@]+[([{]|^[&*@:$][A-Za-z_][A-Za-z_.:]*\W*$|^[([]|^\d+[Ln]\W*$/,vs=/^[!A-Za-z_$]{1,40}(?:(?:[?!]?\.|::|->)[\w$]+)*[.:)}\]>!?]*$/,$s=/^[A-Za-z_$]+(?:\.[A-Za-z_$]\w{0,24})+$/,
zt=/^(?:[.~]{0,2}\/[a-z]{3,}[/.]|\w+:\/\/)|\.(?:pem|key|json|txt|crt)$/;function Ms(e,t){let r=n=>n.toLowerCase().replace(/[\W_]/g,"");return r(t).includes(r(e))||
/^[A-Z_]+_(?:PASSWORD|SECRET|TOKEN|KEY|USER|HOST|NAME|URL)$/.test(e)||e.includes(" ")&&/pass|secret|token|key|required|invalid|must|^[\s+,.)]/i.test(e)}var Cs=`sk- gh[pousr]_ github_pat_ gl(?:pat|cbt|dt|ffct|ft|imt|agent|oas|ptt|rt|soat)- GR1348941 glc_ glsa_
  xox[abeoprs][-.] xapp- whsec_ npm_ hf_ api_org_ lsv2_ do[opr]_v1_ shp(?:at|ca|pa|ss)_ sntry[su]_ pypi- rubygems_
  CLOJARS_ dckr_pat_ AIza ya29\\. GOCSPX- SG\\. ops_ A3- AGE-SECRET-KEY- p8e- LTAI AKCp cmVmd ATATT3 ABSK
  bedrock-api-key- dp\\.(?:pt|st|sa|ct)\\. duffel_ dt0c01\\. EZ[AT]K EAA[ACM] FLWSECK[_-] fo1_ fm[12][ar]?_ fio-u- HRKU-
  ico- s-s4t2 lin_api_ NRAK- NRII- ntn_ sha256~ pplx- pscale_ PMAK- pnu_ pul- rdme_ tk-us- xkeysib- sm_[aps]at_ shippo_
  sgp_ sq[uap]_ sq0(?:atp|csp)- hv[bsr]\\. tskey- figd_ gsk_ vc[aikpr]_ cf(?:k|ut|at)_ dnkey- tfp_ eyJrIjoi ZXlK`,Is=[/[sr]k_(?:live|test|prod)_\w{10,}/,/(?:A3T[A-Z\d]|AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/,
/xox[abeoprs]-\d[\w-]{8,}/,/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,/(?:SK|dapi|key-)[\da-fA-F]{32}\b/,/[\da-f]{32}-us\d\d?\b/,/pat[A-Za-z\d]{14}\.[\da-f]{64}/,/[ps]at\.[\w-]{22}\.\w{24}\.\w{20}/,
/[\w~.]{3}\dQ~[\w~.-]{31,34}/,/\w{14}\.atlasv1\.[\w=-]{60,}/,/v1\.0-[\da-f]{24}-[\da-f]{146}/,/4b1d[A-Za-z\d]{38}\b/,/\d{15,16}[|%][\w-]{27,40}/,/\w{2,8}_\w{5,30}\.\w{4,6}\.acc[_-][\w-]{10,32}\.[\w+/=-]{30,}/,
/API-[A-Z\d]{26}\b/,/\w{6}_\w{29}_mmk\b/,/(?:bot)?\d{8,12}:AA[\w-]{33}/],Ls=/(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/webhookb2\/)[\w/@+-]{16,}|(:\/\/)(?:[\da-f]{32,64}(?=@)|\w{20,80}(?=:x-oauth-basic@))/g,
Fs=new RegExp(`(?<![\\w-])(?:${Cs.split(/\s+/).join("|")})([\\w+/.=-]{15,}[\\w+/=-])`,"g"),Ns=new RegExp(`(?<![\\w-])(?:${Is.map(({source:e})=>e).join("|")})`,"\
g");function Bt(e){return e.replace(Ns,F).replace(Fs,(t,r)=>Ps(r)?F:t).replace(Ls,`$1$2${F}`)}function Ps(e){return ke(e)||e.split(/[\W_]/).some(t=>t.length>=8&&
!js.test(t))}var js=/^(?:[a-z]{0,20}(?:[A-Z][a-z]{2,}|\d{1,3}[a-z]{3,})*|[A-Z]{1,20})\d*$/,Ds=240,Ws=/-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g,zs=/(-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----)|[A-Za-z\d+/]{16,}={0,2}/g;
function Ht(e){let[t,r]=["",0];for(let{0:n,index:s}of e.matchAll(Ws)){let o=s+n.length,i=s<r?o:Us(e,o);i!==o&&(t+=e.slice(r,s)+F,r=i)}return(t+e.slice(r)).replace(
/[A-Za-z\d+/]{60,}={0,2}/g,n=>Gt(n)?F:n)}function Us(e,t){for(let r=t;;){let s=[...e.slice(r,r+Ds).matchAll(zs)].find(([o,i])=>i||Gt(o));if(!s||s[1]&&r===t||(r+=
s.index+s[0].length,s[1]))return r}}function Gt(e){return e.replace(/[^A-Z]/g,"").length*5>=e.length}function Ae(e){return Js.reduce((t,[r,n])=>r.test(t)?n(t):t,e)}var ed=new RegExp(`(?:${ie}|authorization|cookies?)$`,"i"),Bs=/(:\/\/[^\s:/@[]{0,200}:)(?!\d{1,5}[/?]|[\\/])([^\s"'<>]{0,300}[^\s"'<>/])(?=@)/g,Hs=/((?<![\w.-])[\w.-]{1,60}:|jdbc:oracle:\w{1,10}:\w{1,60}\/)([^\s"'`]{1,200})(?=@(?:tcp|unix)\(|@\/\/)/g,
Gs=new RegExp(`([?&#;](?:[\\w.-]{0,40}(?:${ie}|signature)|pwd|(?:key|sig|auth|jwt|session(?:_?id)?)(?==[^\\s&#;"']{10})|code(?==[\\w.%-]{16}))=)([^\\s&#;"'<>)\\\\]+)`,
"gi"),Ks=/(authorization\\?["']?\]?[ \t]{0,4}(?:=>|[:=]|(?<=["']),)[ \t]{0,4}\[?\\?["'`]?(?:(?:bearer|basic|token|digest|negotiate|apikey) )?)([^\s"'`\\]+)/gi,Zs=/(cookie\\?["']?(?::|(?<=["']),)[ \t]{0,4}(?:\[\s{0,40})?\\?["']?)([\w.-]{1,80}=[^\n"'\\]+)/gi,
Ys=/(\b(?:Bearer|Basic) )([\w.~+/=-]{12,})/g,Vs=new RegExp(`(--[\\w-]{0,30}(?:${ie})[ =]["']?)(?!-)([^\\s"'\`]{4,})`,"gi"),qs=new RegExp(`(\\b(?:${[["curl",`(?:\
-u|--user)[ =]?["']?[\\w.@-]{0,80}:`],["(?:mysql|mariadb)\\w{0,10}","-p"],["sshpass|(?:docker|podman|az|registry) login|mongo(?:sh|dump|restore)?","-p ?"],["red\
is-cli","-a "],["sqlcmd|bcp","-P ?"],["ldap\\w{3,7}","-w "]].map(([e,t])=>`(?:${e})(?: [^\\n|;&]{0,200}?)? ${t}`).join("|")})["']?)(?!-)([^\\s"'\`]{3,})`,"g"),Qs=/^[+ -]?[ \t]{0,20}(?:data|stringData):\r?\n(?:[+ -]?[ \t]{2,20}[\w.-]{1,80}: .*\n?)+/gm,
B=(e,t=r=>!oe(r))=>r=>r.replace(e,(n,s,o)=>t(o)?s+F:n),Js=[[/PRIVATE KEY/,Ht],[/[\w+/.~-]{18}/,Bt],[/:\/\//,B(Bs)],[/@(?:tcp|unix|\/\/)/,B(Hs)],[/[?&#;][\w.-]{1,60}=/,
B(Gs)],[/authorization/i,B(Ks,Xs)],[/cookie/i,B(Zs)],[/Bearer |Basic /,B(Ys,e=>/[\d+=]/.test(e))],[/--\w/,B(Vs)],[/ -[-upaPw]/,B(qs)],[/kind: Secret\b/,e=>e.replace(
Qs,B(/(: )(.+)/g))],[/pass|pw|secret|token|cred|key|auth|salt|session|sid/i,Ut]];function Xs(e){return e.length>=6&&!oe(e)&&!/^(?:[A-Za-z][a-z]+(?:[A-Z_-][a-z]+){0,3}[.,;:)]*|[A-Z_-]+|[a-z]+(?:\.\w+)+[,;)]*|[\w.]+\(.*|\[.*)$/.
test(e)}var Kt="test failed";var Ze=/^\s*(?:npm (?:error|ERR!|warn|notice)|ELIFECYCLE|g?make(?:\[\d+\])?: (?:\*\*\* \[|Leaving)|(?:error )?Command failed|exit (?:code|status)|warning\b|hint:|at |Node\.js v)|\b(?:0|no) (?:errors?|fail)|\d: warning: /i;var eo=new Set(`a an the with in of to be is was non zero command process script test tests build job task run exit exited code status
  signal fail failed failure error errors fatal unknown unexpected occurred something went wrong internal server assert
  assertion expected true false timed out timeout after killed aborted terminated segmentation fault core dumped npm make
  all elifecycle completed ms seconds problem problems ran passed skipped assertions failures cases`.split(/\s+/));function Zt(e){return e.split(`
`).every(t=>Te(t)===0||Ze.test(t))}function Te(e){let t=e.toLowerCase().match(/[a-z_]{2,}|[\u00c0-\u1fff\u2e80-\ud7ff]{1,2}/g)??[],r=(e.match(/\d+/g)?.length??0)>=
2;return t.filter(n=>!eo.has(n)).length+Number(r)}var to=/[:=]|--|\S{12}/;function ae(e){return to.test(e)?Ae(e):e}var Xt=Mn(Vt(),1);var qt=`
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
`.trim().split(`
`);var Qt={known:.5,unknown:.8},ro=.86,no=3,so=8,oo=5;function er(e,t){let r=a=>e.frequency(z(b.word,a))+e.frequency(z(b.note,a))>0,s=t.filter(a=>Mt(a.text)&&!a.isCommon&&
!r(a)).slice(0,so).flatMap(a=>io(e,a)),o=t.flatMap(a=>uo(a).map(c=>({word:c,given:a,share:r(a)?Qt.known:Qt.unknown}))),i=new Set(t.map(({stem:a})=>a));return[...s,
...o].filter(({word:a})=>!i.has(a.stem)&&i.add(a.stem)&&r(a))}function io(e,t){let{text:r}=t,n=Jt(r),s={text:"",similarity:ro};for(let o of new Set(r.slice(0,2)))
for(let i of e.segments){let a=i.info.letters[o];for(let c of a?i.lines("words",a):[]){if(Math.abs(c.length-r.length)>2||!ao(n,Jt(c))||r.length<=oo&&!co(r,c))continue;
let d=(0,Xt.default)(r,c);d>s.similarity&&(s={text:c,similarity:d})}}return U(s.text).map(o=>({word:o,given:t,share:s.similarity**no}))}function Jt(e){let t=0;for(let r=0;r<
e.length;r++)t|=1<<e.charCodeAt(r)-97;return t}function ao(e,t){let[r,n]=[e&~t,t&~e];return(r&r-1)===0&&(n&n-1)===0}function co(e,t){let r=0;for(;r<e.length&&e[r]===
t[r];)r++;let n=(o,i)=>e.slice(r+o)===t.slice(r+i);return e[r]===t[r+1]&&e[r+1]===t[r]&&n(2,2)||n(1,0)||n(0,1)||n(1,1)}function uo({stem:e}){let t=` ${e.length>
3?e.slice(0,-1):e}`;return qt.filter(r=>` ${r}`.includes(t)).map(U).filter(r=>r.some(n=>n.stem===e)).flat()}var lo=4,tr={words:25,characters:300},rr={word:100,gram:50,pair:30,note:20},fo=64e3;function nr(e,{text:t,failure:r,signatures:n,tests:s,hasStory:o}){let i=r!==
void 0&&(t===""||Ke(t)),{terms:a,headline:c,body:d,...f}=Re(i?po(r):t,r),u=[...c,...d],p=!i&&u.length<=tr.words&&t.length<=tr.characters,l=a.sort((h,y)=>y.weight-
h.weight),m=(h,y)=>l.filter(({term:k})=>C(k)===h).slice(0,y),g=new Map;for(let h of["word","gram","pair"])for(let{term:y,weight:k}of m(b[h],rr[h]))g.set(y,k);for(let{
term:h,weight:y}of m(b.word,rr.note))g.set(ne(b.note,h),y);let x=p&&!r?.frames.length?er(e,u):[],_=new Map;for(let h of x){let[y,k]=[z(b.word,h.word),z(b.word,h.
given)];_.set(y,{given:k,share:h.share});for(let O of[b.word,b.note])g.set(ne(O,y),g.get(k)??1)}return{...f,terms:g,standIns:_,words:u,alternatives:x,text:t,signatures:n,
tests:s,failure:r&&n[0],symptom:t.length>fo||Zt(t)?void 0:yt(Ae(t)),isOfFailure:i,phrase:p&&u.length>=2?t.toLowerCase().replace(/\s+/g," ").replace(/^"|"$/g,""):
void 0,isShort:p,hasStory:o,hasProse:f.hasProse&&!i,isErrorDistinctive:new Set(U(f.error).filter($t)).size>=lo}}function po({error_type:e,message:t,causes:r,failing_tests:n}){
return[...[{error_type:e,message:t},...r].map(o=>`${o.error_type??""} ${o.message.slice(0,600)}`),...n.slice(0,3)].join(`
`)}var mo=4;function sr({tests:e}){return e.flatMap(t=>go(Ve(t)))}function or({tests:e,text:t},r){let{tests_added:n=[],tests_changed:s=[]}=r,o=[...n,...s].flatMap((i,a)=>{let{
file:c,parts:d}=ho(i),f=d.at(-1)??"";return e.flatMap(u=>{let p=Ve(u);if(!p.includes(f))return[];let l=p.length===1||d.every(g=>p.includes(g)),m=f.split(" ").length>=
mo||`${u} ${t}`.includes(me(c));return{name:u,isCertain:a<n.length&&l&&m}})});return o.find(({isCertain:i})=>i)??o[0]}var go=e=>e.map(t=>`test ${t}`);function ho(e){
let[t="",...r]=e.split(": ");return{file:t,parts:Ve(r.join(": "))}}function Ve(e){let t=e.replace(/^(\w+) \(([\w.]+)\).*/,"$2.$1").replace(/(?<=\w)\[.*\]$/,"");
return t.split(/^[\w.#$]+$/.test(t)?/[.#$]/:/ > |::|\//).map(r=>r.slice(0,150).toLowerCase().replace(/[\0-/:-@[-`{-\x7f]+/g," ").trim()).filter(Boolean)}var bo={short:{words:.2,grams:.14,pairs:.07,bm25:.27,found:.32},long:{words:.39,grams:.1,pairs:.08,bm25:.3,found:.13}},ir={short:.9,long:.5},ar=15,yo=2.5,Eo=.3;
function cr(e,t,{isShort:r,total:n}){let s=r?"short":"long",o=l=>e.filter(({term:m,given:g})=>m===g&&C(m)===l),[i,a,c]=[o(b.word),o(b.gram),o(b.pair)],d=[i,a,c].
map(l=>Math.hypot(...l.map(ce))||1),f=i.reduce((l,m)=>l+ce(m),0)||1,u=new Map;for(let{shared:l}of t.slice(0,ar))for(let{clause:m}of l)u.set(m,(u.get(m)??0)+1);let p=l=>Math.
log((ar+2)/((u.get(l)??0)+.5))/yo;return t.map(l=>{let m=[0,0,0],[g,x]=[0,0];for(let{clause:T,weight:I}of l.shared){let M=C(T.term),le=I*T.rarity,[lt,_n]=M===b.
note?[b.word,ir[s]]:[M,M===b.word?p(T):1];m[lt]=(m[lt]??0)+ce(T)*le*_n,M===b.word&&(g+=T.share*le**2),M===b.pair&&x++}let _=T=>(m[T]??0)/(d[T]??1)/(l.lengths[T]??
1),{bm25:h,found:y,evidence:k}=xo(l,ir[s],J(0,1,n)),O={words:_(b.word),grams:_(b.gram),pairs:_(b.pair),bm25:h/f,found:Math.min(1,y/f)};return{...l,score:wo(O,bo[s]),
ofRecord:Math.min(1,g/(l.lengths[b.word]??1)**2),ofQuery:O.found,evidence:k,hasPhrase:r&&c.length>0&&x===c.length}})}var ce=e=>e.weight*e.share*e.rarity;function xo({
shared:e},t,r){let n={bm25:0,found:0,evidence:0},s=new Map;for(let{clause:o,impact:i}of e){let a=C(o.term);if(a!==b.word&&a!==b.note)continue;let c=a===b.note?t:
1,[d,f]=[ce(o)*c*i,s.get(o.given)?.gain??0];n.bm25+=Math.max(d,f)+Eo*Math.min(d,f)-f,d>f&&s.set(o.given,{clause:o,share:c,gain:d})}for(let{clause:o,share:i}of s.
values())n.found+=ce(o)*i,he(o.term|o.given)||(n.evidence+=i*Math.min(1,o.weight)*o.share*Math.min(1,o.rarity/r));return n}function wo(e,t){let r=n=>t[n]*Math.sqrt(
Math.min(1,e[n]));return r("words")+r("grams")+r("pairs")+r("bm25")+r("found")}var qe={read:15e4,choosing:e=>12e3+e/2},So={[b.word]:1,[b.gram]:.1,[b.pair]:.3,[b.note]:.6},_o=1024,Ro=8,ko=4;function ur(e,t,r,n){let s=Ao(e,t),o=s.filter(({count:l})=>l>
0).sort((l,m)=>l.count-m.count),i=o.filter(({term:l})=>t.isShort||C(l)!==b.gram),a=dr(qe.choosing(e.size),i),c=dr(t.isOfFailure?qe.choosing(e.size):qe.read,o),d=e.
segments.map((l,m)=>To(l,m,c,new Set(a))),u=[...d.flatMap(({segment:l,scores:m})=>Co(m,r).map(g=>({segment:l,record:g,score:m[g]??0}))).sort((l,m)=>m.score-l.score).
slice(0,r),...n],p=d.flatMap(l=>{let m=u.filter(({segment:g})=>g===l.segment).map(({record:g})=>g);return Oo(l,[...new Set(m)])});return p.sort((l,m)=>m.rough-l.
rough),cr(s,p,{isShort:t.isShort,total:e.size}).sort((l,m)=>m.score-l.score)}function dr(e,t){let r=0;return t.filter(({count:n},s)=>(r+=n,r<=e||s===0))}function Ao(e,{
terms:t,standIns:r}){let n=new Map;for(let[s,o]of t){let i=e.segments.map(l=>l.find(s)),a=i.reduce((l,m)=>l+(m?.count??0),0),c=C(s)===b.note?ne(b.word,s):s,{given:d,
share:f}=r.get(c)??{given:c,share:1},u={term:s,given:d,share:f,weight:o,rarity:J(s,a,e.size),places:i,count:a},p=c===s?void 0:n.get(c);p&&(u.rarity=Math.min(u.rarity,
p.rarity)),p?.count===0&&(p.rarity=u.rarity),n.set(s,u)}return[...n.values()]}function To(e,t,r,n){let s=new Int32Array(e.info.count),o=r.flatMap(i=>{let a=i.places[t];
return a?[{clause:i,postings:e.numbers("postings",a.first,a.count)}]:[]});for(let{clause:i,postings:a}of o.filter(({clause:c})=>n.has(c))){let c=i.weight*i.share*
i.rarity*(So[C(i.term)]??0);vo(a,Math.ceil(c*_o),s)}for(let i of e.dead)s[i]=0;return{segment:e,scores:s,lists:o}}function Oo({segment:e,scores:t,lists:r},n){if(n.
length===0)return[];let s=Array.from({length:re},(a,c)=>e.norms(c)),o=new Map,i=new Uint8Array(t.length);for(let a of n){let c=s.map(d=>d[a]||1);o.set(a,{segment:e,
record:a,rough:t[a]??0,lengths:c,shared:[]}),i[a]=1}for(let{clause:a,postings:c}of r)for(let d of c.length>n.length*Ro?Mo(c,n):$o(c,i))o.get(d>>>P)?.shared.push(
{clause:a,weight:ye(d),impact:At(d)});return[...o.values()]}function vo(e,t,r){for(let n=0;n<e.length;n++){let s=e[n]??0;r[s>>>P]=(r[s>>>P]??0)+t*(s&be)}}function $o(e,t){
let r=[];for(let n=0;n<e.length;n++){let s=e[n]??0;t[s>>>P]&&r.push(s)}return r}function Mo(e,t){let r=[];for(let n of t){let s=0;for(let o=e.length-1;s<o;){let i=s+
o>>>1;(e[i]??0)>>>P<n?s=i+1:o=i}(e[s]??0)>>>P===n&&r.push(e[s]??0)}return r}function Co(e,t){let r=[],n=0,s=()=>r.sort((o,i)=>(e[i]??0)-(e[o]??0)).slice(0,t);for(let o=e.
length-1;o>=0;o--)(e[o]??0)>n&&r.push(o)===t*ko&&(r=s(),n=e[r.at(-1)??0]??0);return s()}function Io(e,t){let r=t?.packageFolder??"",n=e.startsWith(r)?e.slice(r.length):e,s=n.slice(n.lastIndexOf("/")+1);if(zo.test(s)||Uo.test(n)||pr.test(n))return"s\
etting";let o=Bo.exec(s)?.[1];return o&&t?.words.has(o)?"setting":t?.testFiles.has(e)||de(s)&&Po.test(s)?"test":fr.test(n)||No.test(n)?de(s)?"test":"fixture":Fo.
test(n)?"source":Wo.test(n)&&!de(s)?"fixture":t?.words.has("make")&&t.paths.has(e)&&/^(?:tests?|check)$/.test(s)?"setting":t?.paths.has(e)&&Do.test(s)&&(de(s)||
!s.includes("."))||de(s)&&jo.test(s)?"test":"source"}function lr(e){let t=Io(e);return t!=="setting"?t!=="source":fr.test(e)||pr.test(e)||/(?:^|\/)conftest\.py$/.
test(e)}function de(e){return Lo.test(e)}var Lo=/\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|scala|cs|php|swift|exs?|c|cc|cpp|h|sh|bash|bats|pl|t|lua|dart)$/;var Fo=/(?:^|\/)(?:src|lib|app|pkg|internal|source)\//,fr=/(?:^|\/)(?:tests?|__tests__|e2e|cypress|testdata|test[_-]?(?:utils?|helpers?|support)|__fixtures__)\//i,
No=/^(?:specs?|testing|fixtures)\//,Po=/\.(?:test|spec|cy|test-d)\.\w+$|_test\.\w+$|_spec\.(?:rb|lua|[jt]s)$|^test_.*\.py$|^tests\.(?:py|rs)$|[a-z]Tests?\.(?:java|kt|cs|php|swift)$|^test[._-]?(?:[Uu]tils?|[Hh]elpers?|[Ss]etup)\./,
jo=/(?:^|[._-])(?:run)?tests?[._-]/,Do=/(?:^|[._-])(?:checks?|repro\w*|verify|smoke|spec|ci)(?:$|[._-])/,pr=/(?:^|\/)__snapshots__\/|\.(?:snap|snapshot|ambr|golden|expected)$|\.approved\.\w+$/,
Wo=/(?:^|[/._-])(?:expected|golden|fixtures?|test[._-]?(?:cases|data))[/._-]|(?:^|\/)cases\.\w+$/i,zo=/^(?:conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|(?:site|user)customize\.py|(?:pytest|unittest)\.py|(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:[\w-]+\.)*(?:config|conf|setup|workspace)\.[\w.]+|setup[._-]?[Tt]ests?\.\w+|\.(?:mocharc|taprc|nycrc|c8rc|rspec)[\w.]*|mocha\.opts|jasmine\.json|phpunit\.xml(?:\.dist)?|nextest\.toml)$/,
Uo=/(?:^|\/)__mocks__\/|^(?:pytest|unittest)\/__(?:init|main)__\.py$/,Bo=/^\.?(eslint|mypy|ruff|flake8|pylint|pyright|biome)(?:rc|ignore|config)?(?:\.|$)/;var Ho=/^(?:\/|[A-Za-z]:\/)/,Go=new Set("node_modules site-packages dist-packages vendor gems .cargo .rustup .yarn venv .venv _deps __cypress .pub-cache libsani\
tizer compiler-rt".split(" ")),Ko=["node:","ext:","bun:","dart:","package:flutter","package:test","package:matcher","package:stack_trace","wasm:","<","[eval","[\
stdin","evalmachine","_testmain.go","/rustc/","library/std/","library/core/","/lib/","/lib64/","/Library/","/Applications/","/opt/homebrew/","../sysdeps/","../c\
su/","nptl/",...["lib","lib64","include","share","bin","go"].flatMap(e=>[`/usr/${e}/`,`/usr/local/${e}/`])],Zo=["/lib/python3","/lib/python2","/lib/pypy","/lib/\
ruby/","/include/c++/","/pkg/mod/","/libexec/src/"],Yo=/^internal\/.*\.js$|\/Python[\d./x]*\/[Ll]ib\//,Vo=/\/go[\d./x-]{0,20}\/src\/(?:runtime|testing|reflect|sync|net|time|internal|encoding|os|io|fmt|strings|bytes|slices|sort|regexp|context|database|math|log)\//;
function E(e,t,r){let n=qo(e);return{file:n,line:Number(t)||null,function:r||null,in_project:!Qe(n)}}function Qe(e){return e.split("/").some(t=>Go.has(t))||Ko.some(t=>e.startsWith(t))||Zo.some(t=>e.includes(t))||(e.endsWith(".go")?Vo:Yo).test(e)}function mr(e){
return Ho.test(e)}function qo(e){let t=(e.startsWith("file://")?Qo(e.slice(7)):e).replaceAll("\\","/").replace(/^webpack(?:-internal)?:\/\/[^/]*\/(?:\([\w-]+\)\/)?|^\/(?=[A-Za-z]:\/)/,
"").replace(/\?[\w=&.-]{0,80}$/,""),r=[];for(let n of t.split("/"))n===".."&&r.at(-1)&&r.at(-1)!==".."?r.pop():n!=="."&&r.push(n);return r.join("/")}function Qo(e){
try{return decodeURIComponent(e)}catch{return e}}var Jo=2e3,Xo=24,ei=2e3;function gr(e){let[t,r]=[0,e.indexOf(`
`)];return n=>{for(;r>=0&&r<n;r=e.indexOf(`
`,r+1))t++;return t}}function R(e,t,r=0){let n=r;for(;n<e.length&&!t.test(e[n]??"");)n++;return Math.min(n,e.length)}function A(e,t,r=0){return e.slice(r,R(e,t,
r))}function w(e,t,r=0){let n=R(e,t,r),s=n<e.length?t.exec(e[n]??"")?.slice(1):void 0;return s&&{at:n,groups:s}}function N(e,t){let r=[];return e.forEach((n,s)=>{
let o=t.exec(n)?.slice(1);o&&r.push({at:s,groups:o})}),r}function Oe(e=""){return/^\[?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d)|\b(?:ERROR|WARN(?:ING)?|CRITICAL|INFO|DEBUG)\b/.
test(e)}function j(e=""){return e.length-e.trimStart().length}function ti(e){let t=e.reduce((r,n)=>n?Math.min(r,j(n)):r,Jo);return e.map(r=>r.slice(t))}function S(e,t=[]){
return[e??"",...ti(t.slice(0,Xo))].join(`
`).trim().slice(0,ei)}var ri=/^(?:(panic|fatal error): |[\d/]{10} [\d:]{8} http: (panic) serving \S+ )(.*)/,hr=/^goroutine \d+ .*\]:$/,ni=/^\s+(\S.*\.(?:go|s)):(\d+)(?: .*)?$/,si=/^(?:created by )?(?:(?:runtime|testing|reflect|sync|internal|net\/http|time)[./]|panic\()/,
br={marks:["goroutine "],read:e=>oi(e)??ii(e)};function oi(e){let t=w(e,ri),r=R(e,hr,t?.at);if(!t||r===e.length)return;let[n,s,o=""]=t.groups,i=Je(e,r);for(let a=r;a<
e.length&&!i.some(c=>c.in_project);){a=R(e,hr,a+1);let c=Je(e,a);c.some(d=>d.in_project)&&(i=c)}return{at:t.at,error_type:n??"panic",message:S(o.replace(/ \[recovered.*\]$/,
"")),frames:i,kind:o.startsWith("test timed out")?"timeout":"runtime_exception",isLogged:!!s}}function ii(e){let t=w(e,/^WARNING: DATA RACE$/);return t&&{at:t.at,
error_type:null,message:"DATA RACE",frames:Je(e,t.at)}}function Je(e,t){let r=A(e,/^$|^goroutine \d/,t+1);return r.flatMap((n,s)=>{let[,o,i]=ni.exec(n)??[];if(!o)
return[];let a=r[s-1]?.trim()??"",c=E(o,i,a.replace(/^created by | in goroutine \d+$|\([^()]*\)$/g,""));return{...c,in_project:c.in_project&&!si.test(a)}})}function Q(e){let t=e.toSorted((r,n)=>r.at-n.at);return t.find(({isLogged:r})=>!r)??t[0]}function D(e,t){let[r,...n]=e;return r&&{...r,causes:n,at:t}}var Er=/^\s*(?:at )?(?:[\w.@-]*\/){0,2}([\w$]+\.[\w$.<>/ -]+)\((?:([\w$-]+\.(?:java|kt|scala|groovy|clj))(?::(\d+))?|Native Method|Unknown Source)\)/,xr=/^\s*at ([^\s(]+)\([^()]*\) in (.+):line (\d+)$/,
Xe=new RegExp(`${Er.source}|${xr.source}`),wr=/^(?:Exception in thread "[^"]*"|Unhandled [Ee]xception[.:]) (?=\w+\.)/,Sr=/(?:^|[\s:}])((?:\w{1,60}\.){1,12}[A-Z][\w$]*|[A-Z][\w$]{0,80}(?:Exception|Error))(?:: ?(.*))?$/,
ai=/^(?:javax?|jdk|sun|com\.sun|jakarta|kotlinx?|scala|groovy|junit|android|reactor|okhttp3|io\.(?:netty|micrometer|grpc)|com\.(?:google|fasterxml|zaxxer|mysql)|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|apache\.(?:commons|maven|catalina|tomcat|coyote|http|logging|ibatis)|gradle|springframework|hibernate|eclipse|postgresql|slf4j|codehaus))\./,
_r={marks:[".java:",".kt:",".scala:",".groovy:",'Exception in thread "',":line "],read(e){let t=e.map(a=>a.replace(/^\S.{0,120}?(?=\tat |Caused by: )/,"")),r=R(
t,wr);if(r<t.length)return yr(t,r);let n=R(t,Xe),s=Math.max(0,n-30),o=t.slice(s,n).findLastIndex(a=>Sr.test(a)),i=n<t.length&&o>=0?yr(t,s+o):void 0;return i&&{...i,
isLogged:!0}}};function yr(e,t){let r=[],n=t;do{let[,s,o]=Sr.exec(e[n]?.replace(wr,"")??"")??[];if(!s)break;let i=A(e.slice(n+1,n+40),Xe),a=[];n+=1+i.length;let c=j(
e[n]);for(;Xe.test(e[n]??"")||/^\t+\S|^ +(?!Caused by)\S/.test(e[n]??"");n++){let d=j(e[n])===c&&ci(e[n]??"");d&&a.push(d)}r.push({error_type:s,message:S(o,a.length>
0?i:[]),frames:a})}while(/^\s*Caused by: /.test(e[n]??""));return D(r,t)}function ci(e){let[,t,r,n]=xr.exec(e)??[];if(r)return E(r,n,t);let[,s="",o,i]=Er.exec(e)??
[];return o?{...E([...s.split(".").slice(0,-2),o].join("/"),i,s),in_project:!ai.test(s)}:void 0}var ve=/^\s*(?:at|\u276f) (?:.*:\d+:\d+\)?|.* \((?:<anonymous>|native|index \d+|[^()]+\.[cm]?[jt]sx?:\d+)\)|\S+\.[cm]?[jt]sx?:\d+)(?: \{|,)?$/,di=/^(?:Uncaught (?:\(in promise\) )?)?\[?([A-Z][\w$]*)(?: \[([\w$]+)\])?(?:: ?(.*))?$/,
ui=/(?:Error|Exception)$/,Ar=/(?<![\w$.])(?:[A-Z][\w$]{0,60})?(?:Error|Exception)(?: \[\w{1,60}\])?(?::|$)/,Tr=/^(?:[A-Z][a-z]+){2,8}(?: \[\w+\])?: /,et=/^\s*(?:\[cause\]: |cause: (?=\w*Error)|Caused by: |Cause:(?: |$))/,
li=/^(?!$|\}$|Node\.js v|Bun v|npm |error Command| ?ELIFECYCLE|make[:[])/,tt=/^\s*\^+$/,fi=/^\s*(?:> *)?\d+ ?\|/,Rr=/^\s*(?:Exception during run: )?(\S.*):(\d+)$/,
Or={marks:["at ","\u276F ",`
Node.js v`,`^
`,"SyntaxError"],read(e){let t=gi(e);if(t)return t;let r=R(e,ve);if(r===e.length)return;let n=hi(e,r),s=e[n]??"",o=Tr.test(s)?0:Math.max(0,s.search(Ar)),i=bi(e,
r),a=vr([s.slice(o),...e.slice(n+1,i)],n),c=Oe(s.slice(0,o))||R(e,li,i)<e.length;return a&&{...a,isLogged:c}}};function vr(e,t){let r=[[]],n=!1;for(let s of e)n||=
s.endsWith("[errors]: ["),et.test(s)?r.push([s.replace(et,"")]):n&&/^\s*\[?\w*Error\b/.test(s)?r.push([s]):r.at(-1)?.push(s);return D(r.flatMap(s=>pi(s)??[]),t)}
function pi(e){let t=e.findIndex(Boolean);if(t<0)return;let r=e.filter(l=>ve.test(l)).flatMap(l=>mi(l)??[]),n=Math.min(R(e,ve,t),R(e,fi,t+1)),s=n-t>2&&tt.test(e[n-
1]??"")&&!/^\s*[+-] /.test(e[n-2]??""),[o="",...i]=e.slice(t,s?n-2:n).filter(l=>!/^\s*at .*\)$/.test(l)),[,a,c,d]=di.exec(o.trim())??[];if(!(a&&(ui.test(a)||c||
d&&/[a-z][A-Z]/.test(a))))return{error_type:null,message:S(o,i),frames:r};let u=/^\s*\[/.test(o)?/^(.*)\](?: \{)?,?$/.exec(d??"")?.[1]:void 0;return{error_type:a===
"DOMException"?c??a:a,message:u??S(d,i),frames:r}}function mi(e){let t=e.trim().replace(/^(?:at|\u276f) (?:async )?| \{$|,$/g,""),r=e.includes("\u276F ")?t.lastIndexOf(
" "):t.endsWith(")")?t.indexOf(" ("):-1,n=t.slice(r+1).replace(/^\(|\)$/g,""),[,s,o]=/^(.+?):(\d+)(?::\d+)?$/.exec(n)??[];if(!(!s||s.startsWith("eval at ")))return E(
s,o,t.slice(0,Math.max(0,r)))}function gi(e){for(let n=R(e,tt);n<e.length;n=R(e,tt,n+1)){let[,s,o]=Rr.exec(e[n-2]??"")??[];if(s)return kr(e,n,E(s,o))}let t=w(e,
/^\s*SyntaxError: Unexpected end of input/),r=t&&w(e.slice(Math.max(0,t.at-4),t.at),Rr);return r&&kr(e,t.at-1,E(r.groups[0]??"",r.groups[1]))}function kr(e,t,r){
let n=vr(A(e,/^\s*Node\.js v\d|^\(Use `node /,t+1),Math.max(0,t-2));if(!n)return;let s=n.frames.length===0||n.error_type==="SyntaxError"&&r.in_project,o=n.frames.
some(({file:i,line:a})=>i===r.file&&a===r.line);return s&&!o&&!r.file.endsWith(".json")&&r.file.includes(".")?{...n,frames:[r,...n.frames]}:n}function hi(e,t){let r=Math.
max(0,t-60),n=e.slice(r,t),s=n.findLastIndex(o=>Ar.test(o)||Tr.test(o));return r+Math.max(0,s<0?n.findLastIndex(Boolean):s)}function bi(e,t){let r=Math.max(0,j(
e[t])-4),n=(o="")=>ve.test(o)||et.test(o)||j(o)>r,s=t;for(;s<e.length&&n(e[s]);)s++;return s}var yi=/^(?:==\d+== ?)?(?:ERROR|WARNING|SUMMARY): (\w+Sanitizer): (.*)/,$r=/^\s*#\d+ +(?:0x[\da-f]+ in )?(\S.*?) ((?:[A-Za-z]:)?[^\s:()]{1,300}):(\d+)(?::\d+)?(?: \(.*\))?$/,
Ei=/^((?:[A-Za-z]:)?[^\s:]+):(\d+):\d+: runtime error: (.*)/,Mr={marks:["Sanitizer: ",": runtime error: "],read:e=>Q([xi,wi].flatMap(t=>t(e)??[]))};function xi(e){
let t=w(e,yi);if(!t)return;let[r,n=""]=t.groups,s=w(e,/^SUMMARY: \w+: ([A-Za-z][\w-]*(?: race)?)(?: (\S+?):(\d+)(?::\d+)? in (.*))?/,t.at),[o,i,a,c]=s?.groups??
[],d=Cr(e,t.at),f=r==="LeakSanitizer"||n.includes(" leaked in ");return{at:t.at,error_type:f?"memory-leak":o??/^(?:attempting )?([\w-]+(?: race)?)/.exec(n)?.[1]??
null,message:S(n.replace(/ (?:at pc |\(pc |\(pid=).*/,"")),frames:d.length===0&&i?[E(i,a,c)]:d,kind:"runtime_exception"}}function wi(e){let t=w(e,Ei);if(!t)return;
let[r="",n,s]=t.groups,o=$r.test(e[t.at+1]??"")?Cr(e,t.at):[E(r,n)];return{at:t.at,error_type:null,message:S(s),frames:o,kind:"runtime_exception"}}function Cr(e,t){
let r=A(e,/^(?!\s*#\d)/,R(e,/^\s*#0 /,t));return N(r,$r).map(({groups:[n="",s="",o]})=>{let i=E(s,o,n);return{...i,in_project:i.in_project&&!/^_[_I]/.test(n)}})}var Si=/^(?:\[[^\]]{1,40}\] )?(?:PHP )?(Fatal|Parse) error: +(.*)/,rt=/^(?:Uncaught|Next) ([\w\\]+):? ?(.*)/,ue=/(?:^| )in ((?:[A-Za-z]:)?[^\s:]{1,300}|Command line code)(?::| on line )(\d+)$/,
_i=/^#\d+ (?:(.+?)\((\d+)\)|\[internal function\]): ([^(]+)/,Ri=/^(?:Cannot (?:re)?declare|Declaration of|Class \S+ contains|Cannot use|Namespace declaration)/,
Ir={marks:["Fatal error: ","Parse error: "],read(e){let t=w(e,Si);if(!t)return;let{at:r,groups:n}=t,[s,o=""]=n;if(rt.test(o)){let c=[o,...A(e,/^\s+thrown in /,r+
1)],d=N(c,rt).map(f=>ki(f.groups[0],[f.groups[1]??"",...A(c,rt,f.at+1)]));return D(d.reverse(),r)}let[,i,a]=ue.exec(o)??[];if(i)return{at:r,error_type:s==="Pars\
e"?"ParseError":null,message:S(o.replace(ue,"")),frames:[E(i,a)],...Ri.test(o)&&{kind:"compile_error"}}}};function ki(e,t){let r=R(t,ue),[,n,s]=ue.exec(t[r]??"")??
[],o=N(t,_i).map(({groups:d})=>d),i=[[n,s],...o].flatMap(([d,f],u)=>d?E(d,f,o[u]?.[2]):[]),[a,...c]=t.slice(0,r+1).map(d=>d.replace(ue,"").replace(/, called in .*/,
""));return{error_type:e??null,message:S(a,c),frames:i}}var nt=/^\s*File "([^"]+)", line (\d+)(?:, in (.+))?$/,Ai=/^\s*((?:[\w<>]+\.)*_?[A-Za-z]\w*)(?:: ?(.*))?$/,Ti=/^\s*(?:The above exception was the direct cause|During handling of the above exception)/,
Oi=/^\s*(?:$|Traceback \(|File "|[-=+]{5}|\+-|```|\[?\d{4}-\d\d-\d\d|(?:INFO|DEBUG|WARNING|ERROR)\b|make[:[]|npm |Process completed )/,Lr={marks:['File "'],read(e){
let t=e.map(n=>n.replace(/^( +)[|+](?: |$)/,"$1  ")),r=vi(t).flatMap(({at:n,errors:s,end:o},i,a)=>{let c=D(s,n),d=t[n-1]??"",u=i<a.length-1&&!/^(?:Exception in thread|Process) /.
test(d)||d.startsWith("Exception ignored")||Oe(t[o]);return c?{...c,isLogged:u}:[]});return Q(r)}};function vi(e){let t=[];for(let r=0,n=R(e,nt);n<e.length;n=R(
e,nt,r)){let s=Mi(e,n),o=t.at(-1),i=o?.errors[0]?.error_type?.endsWith("Group")&&s.indent>o.indent,a=e.slice(r,n).some(c=>Ti.test(c));if(o&&(i||a)){let c=o.errors.
slice(0,20);o.errors=i?[...c,...s.errors]:[...s.errors,...c],o.end=s.end}else s.errors.length>0&&t.push(s);r=s.end}return t}function $i([e="",...t]){let[,r,n]=Ai.
exec(e)??[];return r?{error_type:r,message:S(n,t)}:void 0}function Mi(e,t){let r=j(e[t]),n=[],s=t;for(;s<e.length;s++){let c=e[s]??"",[,d,f,u]=nt.exec(c)??[];if(d)
n.push(E(d,f,u));else if(c&&(r>0?j(c)<r:/^[\w.]+(?:Error|Exception)\b/.test(c)))break}let o=R(e,Oi,s+1),i=$i(e.slice(s,o)),a=i?[{...i,frames:n.reverse()}]:[];return{
at:Math.max(0,t-1),end:o,indent:r,errors:a}}var $e=/^((?:[A-Za-z]:)?(?:<internal:)?[^\s:][^:]*):(\d+):in [`']([^']*)': (.*)/,Ci=/^\s*(?:from |# )?((?:[A-Za-z]:)?(?:<internal:)?[^\s:][^:]*):(\d+)(?::in [`']([^']*)')?$/,
st=/ \(([A-Z][\w:]*)\)$/,Ii=/(?:^|: )((?:[A-Za-z]:)?[^\s:]{1,300}\.rb):(\d+): (syntax errors?\b.*)/,Fr={marks:[":in `",":in '",": syntax error"],read(e){let t=w(
e,Ii);if(t){let[s="",o,i]=t.groups,a=[E(s,o)],c=w(e.slice(t.at,t.at+12),/^ +\| +\^~* (.*)/)?.groups[0],d=c?`syntax error, ${c}`:i?.replace(st,"");return{at:t.at,
error_type:"SyntaxError",message:S(d),frames:a}}let r=R(e,$e),n=[];for(let s=r;$e.test(e[s]??"");){let o=A(e,$e,s+1);if(n.push(Fi(e[s]??"",o)),s+=1+o.length,!/^\s+(?:from |\.\.\. )/.
test(o.at(-1)??""))break}return D(n,r)}};function Li(e){let t=N(e,Ci).filter(({groups:[r,,n]})=>n||r?.endsWith(".rb"));return Nr(t.map(({groups:[r="",n,s]})=>E(
r,n,s)))}function Nr(e){return e.filter(({file:t,line:r},n)=>t!==e[n+1]?.file||r!==e[n+1]?.line)}function Fi(e,t){let[,r="",n,s,o=""]=$e.exec(e)??[];return{error_type:st.
exec(o)?.[1]??null,message:S(o.replace(st,""),A(t,/^$|^\s+from /)),frames:Nr([E(r,n,s),...Li(t)])}}var Ni=/^\s*thread '[^']*'(?: \(\d+\))? (?:panicked at (.*)|(has overflowed its stack))/,Pr=/(?:^|', )([^']+):(\d+):\d+:?$/,Pi=/^\s*(?:note: |stack backtrace:|thread '|failures:|---- |error: |test \S+ \.\.\. )|^$/,
jr={marks:["thread '"],read(e){let t=w(e,Ni);if(!t)return;let{at:r,groups:n}=t,[s,o]=n;if(!s)return{at:r,error_type:null,message:`stack overflow: thread ${o}`,frames:[]};
let i=[s,...A(e,Pi,r+1)],a=w(i,Pr),[c,...d]=s.startsWith("'")?i.map(l=>l.replace(Pr,m=>m.startsWith("'")?"":m).replace(/^'/,"")):i.slice(1),f=a&&E(a.groups[0]??
"",a.groups[1]),u=ji(e,r+i.length),p=u.some(({file:l,line:m})=>m===f?.line&&l.endsWith(f.file));return{at:r,error_type:"panic",message:S(c,d),frames:f&&!p?[f,...u]:
u}}};function ji(e,t){let r=e[t]?.endsWith("stack backtrace:")?A(e,/^(?!\s)/,t+1):[];return N(r,/^\s+at (.+?):(\d+)(?::\d+)?$/).map(({at:n,groups:[s="",o]})=>E(
s,o,r[n-1]?.replace(/^\s*\d+: +(?:0x[\da-f]+ - )?/,"")))}var K=String.raw`(?<file>(?:[A-Za-z]:)?[^\s:(][^:\t]{0,300}?\.[\w+]{1,8})`,Di=[["): ",String.raw`^\s*${K}\((?<line>\d+)(?:,\d+)?\): (?:fatal )?error (?<code>[A-Z]+\d+): (?<message>.*)`],
[" - error",String.raw`^\s*${K}:(?<line>\d+):\d+ - error:? (?:(?<code>TS\d+): )?(?<message>.*)`],["error TS",String.raw`^error (?<code>TS\d+): (?<message>.*)`],
[": ",String.raw`^${K}:(?<line>\d+)(?<column>:\d+)?: (?:fatal )?(?:[Ee]rror|ERROR)(?:\[(?<code>\w+)\])?: (?<message>.*)`],[".go:",String.raw`^(?:vet: )?(?<file>(?:[A-Za-z]:)?[^\s:]+\.go):(?<line>\d+):\d+: (?<message>\S.*)`],
["[ERROR] ",String.raw`^\[ERROR\] ${K}:\[(?<line>\d+),\d+\] (?:error: )?(?<message>.*)`],["e: ",String.raw`^e: (?:file://(?:/(?=[A-Za-z]:))?)?${K}(?::|: \()(?<line>\d+)(?::\d+|, \d+\):) (?<message>.*)`],
[".py:",String.raw`^${K}:(?<line>\d+):\d+: (?<code>[A-Z]{1,4}\d{3,4}):? (?:\[\*\] )?(?<message>.*)`],["undefined ",String.raw`^(?:\S+ld: )?(?:${K}:(?<line>\d+)|[^\s:]+:\(\S+\)): (?<message>undefined reference to .*)`],
["multiple def",String.raw`^(?:\S+ld: )?(?:${K}:(?<line>\d+)|[^\s:]+:\(\S+\)): (?<message>multiple definition of [^;]*)`]],Wi=/\b\d+ (?:tests?|test cases?|assertions?|checks?|failures?)\b|\b(?:tests|test cases|assertions): +\d/i,
zi=/ \[(?:-Werror[=,])?(-W[\w+=-]+|[a-z][\w-]+)\]$/,Dr={marks:["rror","ERROR",".go:",".py:",".kt:","undefined reference"],read(e){let t=e.map(r=>/\d[,:)\]]|: undefined|: multiple/.
test(r)?r:"");return Q(Di.flatMap(([r,n])=>{if(!t.some(a=>a.includes(r)))return[];let s=new RegExp(n),o=R(t,s),i=s.exec(t[o]??"")?.groups;return i?Ui(e,o,i):[]}))}};
function Ui(e,t,{file:r,line:n,column:s,code:o,message:i=""}){let a=e.slice(t+1,t+12),c=o?.startsWith("TS")||r?.endsWith(".go")?A(a,/^(?!\s+\S)/):[],d=w(a.slice(
0,3),/^(?:\[ERROR\])?\s+(symbol: .*)/)?.groups[0],f=/: error: /i.test(e[t]??"")&&!s&&!o&&w(e,Wi,t);return{at:t,kind:f?"assertion_failure":"compile_error",error_type:o??
zi.exec(i)?.[1]??null,message:S(i,d?[d]:c),frames:r?[E(r,n,Bi(e.slice(0,t),r)),...Hi(e,t)]:[]}}function Bi(e,t){let r=e.findLast(n=>n.startsWith(`${t}: `));return/: In (?:member )?function [\u2018'`](.+)[\u2019']:$/.
exec(r??"")?.[1]}function Hi(e,t){return e.slice(Math.max(0,t-20),t+60).map(s=>/^([^\s:]+):(\d+):\d+: +(?:required from here|note: in instantiation of)/.exec(s)).
flatMap(s=>s?E(s[1]??"",s[2]):[]).filter(s=>s.in_project).slice(0,1)}var Gi=/^\s*(\d+):\d+ +(?:error|Error:) +(\S.*)/,Ki=/^\s*(\d+):\d+ +warning +(\S.*)/,Wr={marks:["  error  ","  Error: ","too many warnings"],read:Zi};function Zi(e){
let t=e.some(c=>c.startsWith("ESLint found too many warnings")),r=w(e,Gi)??(t?w(e,Ki):void 0);if(!r)return;let[n,s=""]=r.groups,o=s.lastIndexOf("  "),i=o>0&&/^[@\w/-]+$/.
test(s.slice(o+2))?s.slice(o+2):null,a=e.slice(0,r.at).findLast(c=>/^(?!\d+:\d+ )\S/.test(c));return{at:r.at,kind:"compile_error",error_type:i,message:S(i?s.slice(
0,o):s),frames:a&&/\.\w+$/.test(a)?[E(a,n)]:[]}}var Yi=/^(?:error(?:\[([\w-]+)\])?: |\u2718 \[ERROR\] |([A-Z]{1,4}\d{3,4}) (?:\[\*\] )?)(.*)/,Vi=/^\s*--> (.+?):(\d+):\d+$|^ {4}(\S.*?):(\d+):\d+:$/,zr={marks:["--\
> ","error[E","\u2718 [ERROR]"],read(e){for(let{at:t,groups:r}of N(e,Yi)){let[n,s,o]=r,[i,a]=w(e.slice(t+1,t+3),Vi)?.groups.filter(Boolean)??[];if(!i&&!n)continue;
let c=A(e.slice(t+1,t+40),/^$/),d=w(c,/\^ (expected .*, found .*)/)?.groups[0],f=w(c,/index\.html#(\w+)$/)?.groups[0];return{at:t,kind:"compile_error",error_type:n??
s??(f?`clippy::${f}`:null),message:S(d&&!o?.includes("found")?`${o}: ${d}`:o),frames:i?[E(i,a)]:[]}}}};var Z={firefox:/^ *(?:async\*)?(?<name>[^\s@]{0,200}|\w+ code)@(?<file>\S{1,500}?):(?<line>\d+):\d+$/gm,dotnet:/^ *at (?<name>[^\s(]+)\([^()\n]*\)(?: in (?<file>.+):(?:line )?(?<line>\d+))?$/gm,
elixir:/^ {2,}(?:\((?:(?<library>elixir|stdlib|kernel|erts|ex_unit|mix|(?:phoenix|ecto|plug|cowboy)\w*|db_connection|bandit)\b)?[^)\n]*\) )?(?<file>[^\s:]+\.(?:exs?|erl|h?eex)):(?<line>\d+): (?<name>.+)$/gm,
dart:/^ *#\d+ +(?<name>.+?) \((?<file>\S+?\.dart)(?::(?<line>\d+))?(?::\d+)?\)$/gm,dartTest:/^ *(?<file>\S+\.dart|package:\w+|dart:\w+)(?: (?<line>\d+):\d+)? {2,}(?<name>\S.*)$/gm,
ruby:/^ *(?:# )?(?:(?<library>[\w-]+ \([\d.]+\)) )?(?<file>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+)(?::in [`'](?<name>[^'\n]*)'|(?<=\.e?rb:\d+))$/gm,php:/^ *(?<file>\S.{0,300}\.php):(?<line>\d+)$/gm,
lua:/^\s(?<file>(?:[A-Za-z]:)?[^\s:]+\.lua):(?<line>\d+): in (?:\w+ '(?<name>[^'\n]+)'|.*)$/gm,gin:/^(?<file>\S+\.go):(?<line>\d+) \(0x[\da-f]+\)(?:\n\s+(?<name>[^\s:]+): .*)?$/gm};
function Ur(e,t){let r=e.search(t);if(r<0)return;let[n=""]=e.slice(r).split(`

`,1),s=[...n.matchAll(t)].flatMap(({groups:{file:o,line:i,name:a,library:c}={}})=>{let d=o&&E(o,i,a);return d?{...d,in_project:d.in_project&&!c}:[]});return{start:r,
frames:s}}var qi=2e4;function ot({marks:e,pattern:t,stack:r},n){return{marks:e,read(s){let o=s.join(`
`),i=t.exec(o);if(!i)return;let{type:a,message:c="",detail:d="",file:f,line:u,name:p}=i.groups??{},l=i.index+i[0].length,m=(r&&Ur(o.slice(l,l+qi),r)?.frames)??[],
g=m.length===0&&f?[E(f,u,p)]:m;if(r&&g.length===0)return;let[x,..._]=`${c.replace(/\n +\| /g," ")}
${d.replace(/^\n+/,"")}`.split(`
`);return{at:gr(o)(i.index),kind:n,error_type:a??null,message:S(x,_),frames:g}}}}var Br={"Firefox and Safari":{marks:["@http","@file:","@webpack","@moz-"],pattern:/^(?:Uncaught (?:\(in promise\) )?)?(?:(?<type>\w{0,60}(?:Error|Exception)): )?(?<message>[^\s@].*)(?<!:\d+)(?=\n *(?:[^\s@]{0,200}|\w+ code)@\S+:\d+:\d+$)/m,
stack:Z.firefox},Elixir:{marks:["** ("],pattern:/\*\* \((?<type>[\w.]+)\) (?<message>.*)(?<detail>(?:\n+ {4,}(?![\s(:]|\S+:\d+: ).*){0,8})/,stack:Z.elixir},"Flu\
tter framework":{marks:["When the exception was thrown"],pattern:/^The following (?:message|assertion|(?<type>\w+)(?: object)?) was thrown(?:.*\n){0,3}?.*:\n(?<message>.+)(?<detail>(?:\n(?!The relevant|When the exception).+){0,8})/m,
stack:Z.dart},Dart:{marks:["Unhandled exception:","Unhandled Exception: "],pattern:/Unhandled [Ee]xception:\s(?:(?<type>\w{0,60}(?:Error|Exception))(?::| (?=\()) ?)?(?<message>.*)(?<detail>(?:\n(?!#\d).+){0,8})/,
stack:Z.dart},Rails:{marks:[`):
`],pattern:/(?:^|: )(?<type>[A-Z]\w{1,60}(?:::\w+){0,5}) \((?<message>.+(?:\n.*){0,6}?)\):$/m,stack:Z.ruby},Gin:{marks:["panic recovered:"],pattern:/(?<type>panic) recovered:\n(?:(?:.+\n){0,40}?\n+)?(?<message>.+)(?=\n\S+\.go:\d+ \(0x)/,
stack:Z.gin},Lua:{marks:["stack traceback:"],pattern:/(?<file>[^\s:]{1,300}\.lua):(?<line>\d+): (?<message>.*)(?=\nstack traceback:)/,stack:Z.lua},"Windows Powe\
rShell":{marks:[" char:"],pattern:/^(?<message>.+(?:\n.+){0,3}?)\nAt (?<file>.+?):(?<line>\d+) char:\d+(?<!At line:.*)$(?:\n\+ +(?<detail>.*))?(?:(?:\n\+.*){0,4}\n +\+ CategoryInfo +: .*, (?<type>\w+)$)?/m},
"PowerShell 7":{marks:["Line |"],pattern:/^(?<type>[\w-]+): (?<file>.+):(?<line>\d+)(?::\d+)?\nLine \|\n.*?\| +(?<detail>.*)\n +\| +~+\n +\| (?<message>.*(?:\n +\| .*){0,8})/m},
Swift:{marks:[".swift:"],pattern:/^(?<file>\S+\.swift):(?<line>\d+): (?:Fatal error|Precondition failed): (?<message>.*)/m},"C assert":{marks:[": Assertion "],pattern:/^[^\s:]+: (?<file>[^\s:]+):(?<line>\d+): (?<name>.+?): (?<message>Assertion [`'].* failed)/m},
"libstdc++":{marks:["terminate called"],pattern:/^terminate called after throwing an instance of '(?<type>.+)'(?:\n +what\(\): +(?<message>.*))?/m},"libc++":{marks:[
"libc++abi"],pattern:/^libc\+\+abi: .* exception of type (?<type>\S+): (?<message>.*)/m}},Hr={"Next.js":{marks:["Type error: ","Module not found: ","Syntax erro\
r: "],pattern:/^(?:ERROR in | \u2a2f )?(?<file>\.{0,2}\/\S+?\.\w+)(?:[: ](?<line>\d+):[\d-]+)?\n(?:Type error: |(?=Module not found: |Syntax error: ))(?<message>.*)(?<detail>(?:\n {2,}[A-Z].*){0,6})/m},
"Next.js (SWC)":{marks:["Failed to compile"],pattern:/^(?<file>\.\/\S+\.\w+)\nError: *\n? +[x\u00d7] (?<message>.*)(?:\n.*\[(?:.*:)?(?<line>\d+):\d+\])?/m},"Vite bu\
ild":{marks:["error during build:"],pattern:/^error during build:\n(?:(?<type>\w*Error): )?(?:\S+ \(\d+:\d+\): )?(?<message>.+)(?<detail>(?:\n(?!file: | +at ).+){0,6})(?:\nfile: (?<file>.+?)(?::(?<line>\d+):\d+)?$)?/m},
"Vite server":{marks:["[vite] "],pattern:/\[vite\] (?:\(\w+\) )?(?:Internal server|Pre-transform) error: (?<message>.*)(?:\n.*){0,6}?\n {2}File: (?<file>.+?)(?::(?<line>\d+):\d+)?$/m},
"Deno check":{marks:[" [ERROR]: "],pattern:/(?<type>TS\d+) \[ERROR\]: (?<message>.*)(?:\n.*){0,12}?\n {4}at (?<file>\S+?):(?<line>\d+):\d+$/m},Terraform:{marks:[
".tf line ",".tfvars line ",".hcl line "],pattern:/^(?:\u2502 )?Error: (?<message>.*)\n(?:\u2502?\n|\u2502? +with .*\n){1,3}\u2502? +on (?<file>\S+) line (?<line>\d+)(?:, in (?<name>.*))?:(?:\n\u2502? +[\d\u251c\u2502].*){0,20}(?:\n\u2502?\n(?:\u2502 )?(?<detail>.*))?/m},
CMake:{marks:["CMake Error"],pattern:/^CMake Error at (?<file>[^:\n]+):(?<line>\d+).*(?<detail>(?:\n.+){0,24})/m},Biome:{marks:["\u2501\u2501"],pattern:/^(?<file>\S+?)(?::(?<line>\d+):\d+)? (?<type>lint\/\S+|assist\/\S+|parse|format) +(?:FIXABLE +)?\u2501.*\n\n +[\u00d7\u2716] (?<message>.*)/m}};var Du=[Lr,_r,br,jr,Fr,Ir,Mr,...Object.values(Br).map(e=>ot(e)),...Object.values(Hr).map(e=>ot(e,"compile_error")),zr,Dr,Wr,Or];var Xi=/Assert(?:ion)?(?!Timeout)|ExpectationNotMet|ExpectationFailed|ComparisonFailure|MultipleFailures/,ea=/^(?:assert(?:ion)?\b|expect[(.]|Failed asserting|Snapshot .* mismatched|DID NOT (?:RAISE|WARN)|promise (?:resolved|rejected) .* instead of)|Assertion [`'"].* failed/i,
ta=/Time(?:d)?out|DeadlineExceeded/i,ra=/\btimed out\b|\btimeout of \d|\bexceeded timeout\b|^Timeout\b|\bETIMEDOUT\b|deadline exceeded|Maximum execution time/i,
na=/^(?:Syntax|Indentation|Tab|Parse|Compile)Error$/,sa=/\bJSON\b|^Invalid regular expression|BigInt/;function Gr({error_type:e,message:t}){let r=e??"",[n=""]=t.
slice(0,300).split(`
`);return Xi.test(r)||r==="Failed"&&!n.startsWith("Timeout")||ea.test(n)?"assertion_failure":ta.test(r)||ra.test(n)?"timeout":na.test(r)&&!sa.test(t)||/^Transform failed with \d|^Failed to parse source/.
test(n)?"compile_error":"runtime_exception"}var oa=/^(?:[A-Za-z]:|file:|~)?\/+(?:home|Users|root|tmp|var|private|opt|srv|mnt|usr|app|work\w*|builds?|github|data)\/|^[A-Za-z]:\//,ia=/\/(?:tmp|Temp|T)\/[^/]+$/,
aa=/(For input string: |invalid literal for \w+\(\) with base \d+: |could not convert string to float: |strconv\.\w+: parsing |invalid value for \w+\(\): |invalid input syntax for type \w+: |^Unexpected token (?=.*JSON)|Duplicate entry )(?:"[^"]*"|'[^']*')?(?:, .* is not valid JSON)?/,
ca=/\?\w+=[^\s'"]*| \(line \d+ column \d+\)/g,da=/ for (?<=^undefined .{1,120})(?:#<([A-Z]\w*).*|(?:an instance of |.*:)([A-Z]\w*)$)/,ua=[[/-/,/\b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b/g],
[/\d{4}/,/\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?/g],[/\d{4}/,/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\d\d? [A-Z][a-z]{2}|[A-Z][a-z]{2} {1,2}\d\d?)\b/g],
[/@/,/(?<![\w.+-])[\w.+-]{1,64}@[a-zA-Z][\w-]{0,62}(?:\.[a-zA-Z]{2,20}){1,4}\b|(?<=\w@)[\da-f]{5,8}\b/g],[/localhost|[:.]\d/,/(?:\blocalhost|\[::1?\]|(?<![\w:])::1?|\b\d{1,3}(?:\.\d{1,3}){3})(?::\d{1,5})?(?!\.?\w)/g],
[/:\d|line /,/(?<=\.[a-z]{1,4}:|\bline )\d+(?::\d+)?|\b\d\d:\d\d:\d\d\b/g],[/0x/,/\b0x[\da-fA-F]+\b/g],[/\d ?[n\u00b5ums]/,/(?<![\w.])\d+(?:\.\d+)?(?: ?(?:[n\u00b5um]?s|(?:milli)?seconds?|secs?|minutes?)|m[\d.]+s)\b/g]],
la=/\b(?:status|code|HTTP|HTTP Error|errno|os error|signal|responded with)[ :=[(]{0,3}$/i,fa=/\b(?:error|errno)(?: code| number)?[ :=]{0,2}[#(]?$/i,pa=/^:? (?:\(?[A-Z][a-z]+ [A-Z]|Forbidden|Unauthorized|Conflict)/,
ma=/(?:\bORA-|\bSQLSTATE[ :=[(]{0,2})$/;function Me(e,t){let r=e.replace(/[\u2018\u2019`]/g,"'").replace(aa,"$1#").replace(ca,"").replace(da,(n,s,o)=>` for ${s??o}`.replace(
"NilClass","nil")).replace(/[^\s'"()<>[\],=]+/g,ba);return ua.reduce((n,[s,o])=>s.test(n)?n.replace(o,"#"):n,r).replace(/[A-Za-z\d]{6,}/g,n=>ya(n)?"#":n).replace(
/(?:(?<!\w)-)?\d+(?:\.\d+)*/g,(n,s,o)=>{let i=o.slice(Math.max(0,s-20),s),a=o.slice(s+n.length,s+n.length+20);return ga(n,i,a)||t&&ha(n,i)?n:"#"}).replace(/#(?:[:.,_-]?#)+/g,
"#").replace(/\s+/g," ").trim()}function ga(e,t,r){return/[A-Za-z]$/.test(t)?e.length<=2||/(?:[A-Z]|sha)$/.test(t):ma.test(t)||/^\d{1,5}$/.test(e)&&fa.test(t)?!0:
e.length<=3&&(la.test(t)||e.length===3&&pa.test(r))}function ha(e,t){return/^-?\d{1,3}(?:\.\d{1,2})?$/.test(e)&&!/(?:[\w#]|[\w#]-|\b(?:id|pid|port)\W{1,4})$/.test(
t)}function ba(e){if(!e.includes("/")&&!e.includes("\\"))return e.includes(".")?X(e):e;let t=e.replace(/\\+/g,"/");if(/^(?!file)\w+:\/\//.test(t))return X(t);if(ia.
test(t))return"#";let r=t.slice(t.lastIndexOf("/")+1);return oa.test(t)||/\.[A-Za-z]\w{0,7}[:.\d]{0,16}$/.test(r)?X(r):t}function X(e){return e.replace(/(?:[.-]([\w-]{8})|(?:^|[.-])([\da-f]{6,64}))(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css)\b)/,
(t,r,n)=>(n?/\d/.test(n):!/^[A-Z]?[a-z_-]+(?:[A-Z][a-z]{2,})?\d{0,3}$/.test(r))?"":t)}function ya(e){let t=e.match(/\d+/g)?.length??0;if(t===0)return!1;if(/^[\da-fA-F]+$/.
test(e))return!/^E?\d+$/.test(e);if(t>=3||e.length<8)return t>=2;let r=e.match(/[a-z][A-Z]/g)?.length??0,n=e.match(/[a-z]{4,}/g)?.join("").length??0;return(t===
2||r>=3)&&n<e.length/2}var Ea=/^(?:expected|received|actual|got|left|right|symbol|locator)\b[\w ]{0,30}:|^Argument of type /i,xa=/^[+-] (?!Expected|Received)/,it=/(?:^|\/)(?:tests?|spec|__tests__)\/[^/]+$|(?:^|[/._-])(?:test|spec|cy)s?[._-][^/]*$|Tests?\.\w+$/,
wa=/^(?:route|page|layout|\+page|\+server|__init__|mod|views)$/,Sa=2,_a=8,Ra=32768;function Vr(e){let t=e.kind??Gr(e),r=Kr(e),n=qr(e),s=n?Ce(n):"",o=n?Oa(e,n):"",i=t!=="runtime_exception"&&(!o||n?.file.endsWith(".rs")),a=t!=="compile_error"&&!!(!n||
it.test(n.file)||i),c=a?Jr(e.failing_tests?.[0]??""):"",[d="",...f]=Zr(e.message),u=Yr([d,...f],a&&t==="assertion_failure"),p=e.causes?.at(-1),l=Te(u)>=(r&&t!==
"assertion_failure"?1:2),m=p?`${Kr(p)} ${Yr(Zr(p.message),!1)}`.trim():"",g={file:s,function:c?"":o},x=n?.file.endsWith(".rs")?"":g.function,_=V([r,u,s,x,c,m].join(
`
`)),h=e.context?.key;return{fingerprint:h?V(`${_}
${h}`):_,site:_,type:r,message:u,place:g,test:c,cause:m,details:[...f.slice(0,_a).map(y=>Me(y.slice(0,300),!1)),...Ta((p??e).message.slice(0,600))],route:ka(e,n),
isTelling:l,isSpecific:d!==Kt&&(!!(s||c||h)||l)}}function qr({frames:e}){return e.find(Qr)}var Qr=({file:e,in_project:t})=>t||mr(e)&&!Qe(e);function Kr({error_type:e}){
let t=e?.split(/\.|::|\\/).at(-1)??"";return t==="Error"?"":t}function Zr(e){return ae(Pe(e.slice(0,4e3))).split(`
`).map(t=>t.trim()).filter(Boolean)}function Yr([e="",...t],r){let n=i=>Ea.test(i)||e.startsWith("expect(")&&xa.test(i),s=/[:[{]$|^assert\./.test(e)?t:t.filter(
n),o=e.replace(/(?:\. )?Did you mean\b.*| \/\/ [\w. ]+$/i,"");return Me([o,...s.slice(0,6)].join(" ").slice(0,600),r)}function ka({frames:e,failing_tests:t},r){
let n=e.filter(Qr),s=n.filter(({file:d})=>it.test(d)),o=n.findLast(d=>Aa(d,e)&&!s.includes(d)),i=d=>`${Ce(d)} ${Ie(d)}`,a=r?n.filter(d=>!s.includes(d)&&d!==o).map(
i).filter(d=>d!==i(r)):e.map(Ie).filter(Boolean),c=s.at(-1);return{callers:[...new Set(a)].slice(0,Sa),test:Jr(t?.[0]??""),testFile:c?Ce(c):"",script:o&&o!==r?Ce(
o):""}}function Aa(e,t){let r=t[t.indexOf(e)+1];return/^<(?:module|main)>$/.test(e.function??"")||/^Module(?:Job)?\./.test(r?.function??"")}function Ta(e){let t=/refused/i.
test(e)&&/(?:[\w\]]:|\bport[ =])(\d{2,5})\b(?![:.]\d)/.exec(e)?.[1];return t?[Number(t)<Ra?`port ${t}`:"any port"]:[]}function Ie({file:e,function:t}){let r=va(
t??"");return r.length<=2&&X(e)!==e?"":r}function Ce({file:e}){let t=e.split(/[/\\]/),r=X(t.at(-1)??"").replace(/\.\w+$/,"");return wa.test(r)&&t.length>1?`${t.
at(-2)}/${r}`:r}function Oa({frames:e},t){let r=qr({frames:e.slice(e.indexOf(t)+1)});return Ie(t)||(r?.file===t.file?Ie(r):"")}function va(e){let t=e.slice(0,300).
replace(/^(resource|module|data|variable|output|provider) ".*/,r=>r.replace(/\W+/g,"_")).replace(/ \[as .*|\/\d+$|(?:\.<(?:fn|anonymous closure)>|\/<)+$|\[\.\.\.\]|(?:\.func\d+|\.\d+|::\{\{closure\}\}|::h[\da-f]{16})+$/g,
"").replace(/\(\*?\w+\)\./,"").replace(/\(.*/,"").replace(/lambda\$(\w+)\$\d+$/,"$1").split(/[\s.#\\/]|::|->/).at(-1);return!t||/^[<{?]/.test(t)?"":t}function Jr(e){
if(/^\S+\.[cm]?[jt]sx?$/.test(e))return"";let t=/^[\w./:\\#-]+(?=$|[[(]| with data set)/.exec(e)?.[0].split(/::|[.#\\]/);if(!t)return ae(e.replace(/ \(line \d+\)$/,
"").replaceAll(" > "," "));let r=/^[A-Z]/.test(t.at(-2)??"");return ae(t.slice(r?-2:-1).join("."))}function ee(e){return[...new Set(e)].flatMap(t=>t?H(t).toString(36).padStart(7,"0"):[]).join(" ")}var $a=12;function tn(e,t){if(!e||!t)return"different";let r=a=>"frames"in a?Ca(a):a,[n,s]=[r(e),r(t)],o=at(n,s);if(o==="identical"||o==="compatible")return"sam\
e";let i=en(t);return en(e).some(a=>i.some(c=>Ia(a,c)))?"same_test":n.error===s.error?"same_error":"different"}function at(e,t){return e.site!==t.site||e.function&&
t.function&&e.function!==t.function?void 0:Xr(e.details,t.details)||Ma(e,t)?"other_text":["callers","test","testFile","script"].some(n=>Xr(e[n],t[n]))?"other_ro\
ute":e.callers===t.callers&&e.test===t.test&&e.script===t.script?"identical":"compatible"}function Xr(e,t){return te(e,t)&&te(t,e)}function te(e="",t=""){return t.
split(" ").some(r=>!e.includes(r))}function Ma(e,t){if([e,t].some(({context:s,test:o})=>o&&!s))return!1;let[r,n]=[e,t].map(({context:s})=>Object.values(s??{}).join(
" "));return te(r,t.context?.key)||te(n,e.context?.key)?!0:te(r,t.context?.near)&&te(n,e.context?.near)}function Ca(e){let{fingerprint:t,site:r,details:n,route:s,
type:o,message:i,place:a,isSpecific:c,isTelling:d}=Vr(e);return{fingerprint:t,site:r,details:ee(n)||void 0,callers:ee(s.callers)||void 0,test:ee([s.test])||void 0,
testFile:ee([s.testFile])||void 0,script:ee([s.script])||void 0,context:e.context,isSpecific:c,error:V(`${o}
${i}`),saysMuch:i.length>=$a&&d,file:a.file||void 0,function:a.function||void 0}}function Ia(e,t){return e.name===t.name&&(!e.file||!t.file||e.file===t.file)}function en(e){
if(!("frames"in e))return[];let t=e.tests?.filter(({status:n})=>n==="failed")??[];if(t.some(({file:n})=>n))return t;let r=e.frames.findLast(n=>n.in_project&&lr(
n.file))?.file;return e.failing_tests.map((n,s)=>({name:n,file:s===0?r:void 0}))}function rn(e,t){let{failure:r,readings:n=[],later_failures:s=[]}=t,o=t.standing==="proven"||t.source==="capture",i=[...r?[r]:[],...n,...s].flatMap(a=>e.flatMap(
c=>{let d=c.isSpecific?at(c,a):void 0;if(!d||d==="other_text")return[];let f=!o&&s.includes(a),u=c.isUnread?"same_trace":d==="other_route"?d:void 0;return f&&d===
"other_route"?[]:[{asked:c,isIdentical:d==="identical",doubt:f?"same_run":u}]}));return i.find(({doubt:a,isIdentical:c})=>!a&&c)??i.find(({doubt:a})=>!a)??i[0]}var ct=e=>e==="same_failure"||e==="same_symptom",La=.66;function sn(e,t,{score:r,hasPhrase:n},s){if(e.symptom===t.symptom)return"same_symptom";let o=e.hasStory&&
r<La?"same_trace":"same_failure";if(s)return s.doubt??o;let[i,a]=[e.failure,t.failure],c=`${t.title} ${t.cause} ${t.fix}`;if(i?.test&&!i.isSpecific&&i.test===a?.
test)return"same_error";if(i&&a&&i.saysMuch&&i.error===a.error){if(i.site===a.site&&i.context?.key&&a.context?.key)return"other_failure";if(!a.file&&!i.context?.
key&&t.files.some(f=>`/${f}`.includes(`/${i.file}.`))&&c.includes(i.function??""))return o;if(!e.hasProse&&(!a.file||!i.file||a.file===i.file))return"same_error"}
return n||e.phrase&&c.toLowerCase().includes(e.phrase)?"phrase":i&&a&&Fa(e,i,a,t)||i&&Na(e.error,t.title)?"other_failure":nn(e.title,t.title)&&nn(t.title,e.title)?
"other_subject":"words"}function Fa(e,t,r,n){let s=tn(t,r)==="different";return!s&&e.isErrorDistinctive?!1:t.file&&r.file?t.file!==r.file||t.function!==r.function||
!t.function&&s:s&&n.has_output===!0&&!e.isShort&&!e.hasProse}function Na(e,t){let[r=[],n=[]]=[e,t].map(o=>o.match(/(?<=\B['"`])[^\s'"`]{1,80}(?=['"`]\B)/g)??[]),
s=(o,i)=>o.length>0&&!o.some(a=>i.includes(a));return s(r,t)&&s(n,e)}function nn(e,t){let r=o=>o.toLowerCase().replace(/\W/g,""),n=/^\[?([\w .-]{2,24}?) ?(?:\]|:(?![:/\d]))/.
exec(e)?.[1];return n!==void 0&&!(o=>/error|exception|fail|fatal|panic|warn|bug|fix|regression/i.test(o))(n)&&!r(t).includes(r(n))}var Y={KNOWN_FIX:.9,LIKELY_MATCH:.6,WEAK_SIGNAL:.2},v={proven:.99,verified:.95,unverified:.85,inexact:.84,sameError:.65,barelyLikely:.62,weak:.55,none:.19},dt={
failures:3,ratio:2},$={exact:2,exactScoreShare:.05,identical:.1,title:.12,ownTest:1,phrasePerWord:.15,phraseWords:4,byRelation:{other_route:1.15,same_run:1.15,same_trace:1.15,
same_error:1.1,other_subject:.78},outcomes:.25,modified:.5,assumedOutcomes:2,byStanding:{proven:.02,verified:.01,partial:0,unverified:0},age:.012},W={likely:.369,
otherSubject:.7,runnersUp:.85,leastRunnersUp:.28,coverage:.1,title:.2,evidence:.06,mostEvidence:6,stack:.36},Le={any:{evidence:.3,score:.2,shareOfBest:.45},inSmallStore:{
records:100,evidence:1.05,score:.36,ofRecord:.3,ofQuery:.33},likely:{evidence:2.05,leastEvidence:.9,ofRecord:.6},phrase:{evidence:2},inOutput:{evidence:2.5,ofRecord:.45}};var ja=["KNOWN_FIX","LIKELY_MATCH","WEAK_SIGNAL","NO_MATCH"],Da=["other_route","same_run","same_trace","same_error"];function on(e){return ja.find(t=>t!=="NO_MA\
TCH"&&e>=Y[t])??"NO_MATCH"}function an(e){let{score:t,ofTitle:r,evidence:n,relation:s,recognition:o,ownTest:i,history:a,card:c}=e,{worked:d,modified:f,failed:u}=a,
p=(d+f*$.modified-u)/(d+f+u+$.assumedOutcomes),l=Math.max(0,Date.now()-Math.max(c.time,a.active_at))/864e5/7,m=s==="phrase"?$.phrasePerWord*Math.min($.phraseWords,
n):0,g=ct(s)?$.exact+t*$.exactScoreShare+(o?.isIdentical?$.identical:0):(t+$.title*r)*($.byRelation[s]??1)+m+(i?.isCertain?$.ownTest:0),x=1+$.outcomes*p+$.byStanding[c.
standing];return g*x-$.age*Math.log(1+l)}function cn(e,t,r){let{card:n,history:s,relation:o,evidence:i,ownTest:a}=e;if(ct(o))return dn(e);let c=o==="phrase",f=Da.
includes(o)||a?.isCertain||c&&i>=Le.phrase.evidence?v.sameError:c||a?Y.WEAK_SIGNAL:0,u=s.latest==="failed"?v.barelyLikely:v.inexact,p=t.tests.length>0&&n.source===
"git"&&!a?.isCertain,l=Math.min(p?v.weak:1,Wa(e,t,r)),m=Math.max(f,l);return Math.min(un(s)?v.weak:u,m)}function dn({card:e,history:t}){return t.latest==="faile\
d"?un(t)?v.weak:v.sameError:!Et(e)||e.cause+e.fix===""?v.unverified:e.standing==="proven"?v.proven:v.verified}function un({latest:e,failed:t,worked:r}){return e===
"failed"&&t>=dt.failures&&t>dt.ratio*r}function Wa(e,t,r){let{score:n,ofRecord:s,evidence:o,relation:i,card:a}=e,{likely:c,inOutput:d}=Le;if(za(e,r))return n*v.
none;let p=(t.failure!==void 0||t.signatures.length>0&&!t.isShort)&&!a.has_output&&s>=d.ofRecord&&o>=d.evidence&&n===r.best?v.barelyLikely:Y.WEAK_SIGNAL,l=Math.
max(p,Y.LIKELY_MATCH+Ua(e,t,r)-W.likely),m=o<c.leastEvidence||o<c.evidence&&s<c.ofRecord;return i==="other_failure"||m?Math.min(v.weak,l):l}function za({score:e,
evidence:t,ofRecord:r,ofQuery:n},{best:s,records:o}){let{any:i,inSmallStore:a}=Le;if(t<i.evidence||e<Math.max(i.score,i.shareOfBest*s))return!0;let c=t>=a.evidence&&
(e>=a.score||r>=a.ofRecord);return o<a.records&&!c&&n<a.ofQuery}function Ua(e,t,{runnersUp:r}){let{score:n,ofTitle:s,ofRecord:o,evidence:i,relation:a,card:c}=e;
return n*(a==="other_subject"?W.otherSubject:1)-W.runnersUp*Math.max(W.leastRunnersUp,r)+W.coverage*o+W.title*s+W.evidence*Math.log(Math.min(W.mostEvidence,i))-
(c.has_output?W.stack*t.stackShare:0)}var ut={scored:35,read:12},Fe={from:1,to:6},ln=60;function mn(e,t,r){let n=[...t.symptom?[`symptom ${t.symptom}`]:[],...Ga(t),...sr(t),...t.failure?[`error ${t.failure.error}`]:[]],s=Ka(e,n,r),o=ur(e,t,r+(t.isOfFailure?
ut.read:ut.scored),s),i=o.slice(Fe.from,Fe.to).reduce((f,{score:u})=>f+u,0),a={best:o[0]?.score??0,runnersUp:i/(Fe.to-Fe.from),records:e.size},c=pn(t.title),d=o.
filter((f,u)=>u<r+ut.read||f.hasPhrase||s.some(p=>gn(f,p))).map(({segment:f,record:u,...p})=>{let l=f.card(u),m=rn(t.signatures,l),g={...p,card:l,recognition:m,
ownTest:or(t,l),history:e.history(l.id),relation:sn(t,l,p,m),ofTitle:Za(c,pn(l.title))};return{...g,confidence:cn(g,t,a)}});return Ha(d)}var Ba=(e,t)=>fn(t)-fn(e),fn=({confidence:e})=>+(e>=Y.KNOWN_FIX)+ +(e>=Y.LIKELY_MATCH);function Ha(e){return e.map(t=>({...t,merit:an(t)})).sort((t,r)=>Ba(t,r)||
r.merit-t.merit)}var Ga=({signatures:e})=>e.map(({site:t})=>`site ${t}`);function Ka(e,t,r){let n=[];for(let s of new Set(t)){if(n.length>=r+ln)break;n.push(...e.
locate(s,r+ln).filter(o=>!n.some(i=>gn(o,i))))}return n}var gn=(e,t)=>e.record===t.record&&e.segment===t.segment,pn=e=>new Set(e.toLowerCase().match(/[\w\u00c0-\uffff]+/g));
function Za(e,t){let r=[...e].filter(n=>t.has(n)).length;return r/(e.size+t.size-r||1)}function hn(e,t,r){let n=e.get(t);n?n.push(r):e.set(t,[r])}var bn=100,Ya=50;function En(e,t){let r=new Map(e.map(c=>[c.id,c])),[n,s]=[new Map,new Set],o=[],i,a=()=>{for(let c of e.slice(o.length,o.length+bn)){let{terms:d,
words:f}=Va(c);for(let u of d)hn(n,u.term,kt(o.length,u));for(let{text:u}of f)s.add(u);o.push(yn(c))}if(o.length<e.length)return void setTimeout(a);i=qa(e,n,[...s]),
e.length>bn&&t()};return a(),c=>{let u=(i?mn(i,nr(i,{text:c,failure:void 0,signatures:[],tests:[],hasStory:!1}),Ya):[]).filter(({confidence:g})=>on(g)!=="NO_MAT\
CH"),p=c.toLowerCase().split(/\s+/),l=e.filter((g,x)=>p.every(_=>(o[x]??yn(g)).includes(_))),m=r.get(c);return m?[m]:[...u.flatMap(({card:g})=>r.get(g.id)??[]),
...l]}}function Va({card:e,sections:t}){let{terms:r,headline:n}=Re(t.find(([o])=>o==="Symptom")?.[1]??""),s=U(xt(e).join(`
`));return{terms:[...r,..._t(s)],words:[...n,...s]}}function yn({id:e,about:t,notes:r,sections:n}){return[e,...t,...r,...n.map(([,s])=>s)].join(`
`).toLowerCase()}function qa(e,t,r){let n=e.length,s=Array.from({length:re},()=>new Float32Array(n));for(let[u,p]of t){let[l,m]=[s[C(u)],J(u,p.length,n)];for(let g of p){
let x=g>>>P;l&&(l[x]=(l[x]??0)+(ye(g)*m)**2)}}let o=s.map(u=>u.map(Math.sqrt)),i=u=>t.get(u)?.length??0,a=Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz"].map(
u=>[u,[u.charCodeAt(0),0]])),c=new Map(e.map(({id:u,history:p})=>[u,p]));return{size:n,segments:[{...{dead:new Set,find:u=>i(u)>0?{first:u,count:i(u)}:void 0,numbers:(u,p=0)=>Uint32Array.
from(t.get(p)??[]),norms:u=>o[u]??new Float32Array(n),card:u=>e[u].card,lines:(u,[p]=[0,0])=>r.filter(l=>l.charCodeAt(0)===p)},info:{count:n,letters:a}}],frequency:i,
locate:()=>[],history:u=>c.get(u)??bt}}var xn=50;function wn({records:e,groups:t}){let r=h=>document.querySelector(h),[n,s,o,i]=[r("#list"),r("#count"),r("#more"),r("#all")],[a,c]=[r("input"),r("sele\
ct")],d=()=>new URLSearchParams(location.hash.slice(1)),f=En(e,()=>d().has("q")&&_()),u=e,p=!1,l=(h,y,{replaces:k=!1}={})=>{let O=d();h!=="open"&&O.delete("open"),
y?O.set(h,y):O.delete(h),history[k?"replaceState":"pushState"](null,"",`#${O}`),p=h==="q"},m=(h=xn)=>{let y=u.slice(n.children.length,n.children.length+h).map(T=>{
let{row:I,open:M}=ht(T);return T.id===d().get("open")&&M(),I.firstChild?.addEventListener("click",le=>{le.preventDefault(),I.open?I.open=!1:M(),(I.open||T.id===
d().get("open"))&&l("open",I.open?T.id:"")}),I});n.append(...y),o.hidden=n.children.length>=u.length;let k=t[d().get("only")??""]?.label,O=u.length===0?"No inci\
dent fits":`Showing ${n.children.length} of ${u.length}`;return s.textContent=`${O}${k?`: ${k}`:""}`,y[0]?.querySelector("summary")},g=()=>{let h=d(),[y,k,O]=[h.
get("q")?.trim()??"",h.get("fix"),t[h.get("only")??""]?.ids],T=O&&new Set(O);u=x(y).filter(M=>(!k||M.standing===k)&&(!T||T.has(M.id)));let I=!!(y||k||O);return document.
body.classList.toggle("filtered",I),i.hidden=!I,n.replaceChildren(),m(Math.max(xn,u.findIndex(({id:M})=>M===h.get("open"))+1))},x=h=>{if(h==="")return e;let y=Object.
entries(fe).find(k=>k.includes(h.toLowerCase()))?.[0];return[...new Set([...e.filter(k=>k.standing===y),...f(h)])]},_=()=>{a.value=d().get("q")??"",c.value=d().
get("fix")??"",p=!1;let h=g(),y=n.querySelector("[open] > summary");y?y.scrollIntoView():d().has("only")&&scrollTo(0,0),(y??(d().has("only")?h:void 0))?.focus({
preventScroll:!0})};a.addEventListener("input",()=>{l("q",a.value,{replaces:p}),g()}),c.addEventListener("change",()=>{l("fix",c.value),g()}),o.addEventListener(
"click",()=>m()?.focus()),addEventListener("hashchange",_),history.scrollRestoration="manual",_()}document.querySelectorAll("pre.diff").forEach(Ne);var Sn=document.querySelector("#records")?.textContent;Sn&&wn(JSON.parse(Sn));})();
