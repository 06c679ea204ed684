"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from==
"object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var main_exports={};__export(main_exports,{observe:()=>observe2});module.exports=__toCommonJS(main_exports);var import_node_worker_threads4=require("worker_threads");function onFirstAssignment(prototype,key,listener){Object.defineProperty(prototype,key,{configurable:!0,get:()=>{},set(value){Object.defineProperty(this,key,{value,
configurable:!0,enumerable:!0,writable:!0}),safely(()=>listener(this))}})}function onAssignment(target,key,listener){let current=target[key];Object.defineProperty(
target,key,{configurable:!0,enumerable:!0,get:()=>current,set(value){current=value,safely(()=>listener(value))}})}function beforeCall(target,key,listener){let{enumerable}=Object.
getOwnPropertyDescriptor(target,key)??{},method=Reflect.get(target,key);Object.defineProperty(target,key,{configurable:!0,enumerable,get(){return safely(()=>listener(
this)),method},set(value){Object.defineProperty(this,key,{value,configurable:!0,enumerable:!0,writable:!0})}})}function safely(step){try{return step()}catch{return}}var import_node_path4=__toESM(require("path"),1),import_node_worker_threads2=require("worker_threads");var import_node_fs=__toESM(require("fs"),1),import_node_path=__toESM(require("path"),1),{openSync,writeSync}=import_node_fs.default,{stringify}=JSON,{random}=Math;
function makeWriter(folder,extension="jsonl"){let descriptor;return value=>{descriptor??(descriptor=openSync(import_node_path.default.join(folder,`${process.pid}\
-${random()}.${extension}`),"a")),writeSync(descriptor,`${stringify(value)}
`)}}var MESSAGE_LIMIT=2e3,FRAME_LIMIT=30,Reporter=class{constructor(settings,listener){this.settings=settings;this.listener=listener;this.write=makeWriter(settings.
folder)}settings;listener;write;runner;ids=new WeakMap;ended=new WeakMap;count=0;announce(runner,{bails=!1}={}){bails&&this.write({event:"bail"}),!this.runner&&
(this.runner=runner,this.write({event:"runner",runner}))}belongsToAnother(runner){return this.count>0&&this.runner!==runner}restoreEnvironment(env=process.env){
for(let[name,addition]of Object.entries(this.settings.additions)){let value=env[name];value===addition?delete env[name]:value!=null&&value.includes(addition)&&(env[name]=
withoutAddition(value,addition))}}start(test){var _a;this.ended.delete(test.key),this.write({event:"start",...this.identify(test)}),(_a=this.listener)==null||_a.
start(test)}end(test,status,error){var _a;this.ended.get(test.key)!==status&&(this.ended.set(test.key,status),this.write({event:"end",...this.identify(test),status,
error:safely(()=>textOf(error))}),(_a=this.listener)==null||_a.end(test,status,error))}endFile(file,status,error){this.end({key:{},file,name:file},status,error)}identify({
key,file,name}){let id=this.ids.get(key)??++this.count;return this.ids.set(key,id),{id,file,name}}};function textOf(error){if(error==null)return;let{name="Error",
message=error,stack}=error,frames=String(stack).match(/^ +at .*/gm)??[];return[`${name}: ${String(message).slice(0,MESSAGE_LIMIT)}`,...frames.slice(0,FRAME_LIMIT)].
join(`
`)}function withoutAddition(value,addition){let[first="",...rest]=value.split(addition),remainder=first+rest.map(part=>part.slice(1)).join("");return value.endsWith(
addition)?remainder.slice(0,-1):remainder}var import_node_module=__toESM(require("module"),1);var import_node_path3=__toESM(require("path"),1);var import_node_fs2=__toESM(require("fs"),1),import_node_path2=__toESM(require("path"),1),import_node_url=require("url");var IS_WINDOWS=process.platform==="win32",IS_MACOS=process.platform==="darwin";function toSlashes(file){return file.replaceAll("\\","/")}function fromFileUrl(name){try{return name.startsWith("file:")?(0,import_node_url.fileURLToPath)(name):name}catch{return name}}function isSelected(selection,test){var _a;let holds=(outer,inner)=>inner===outer||inner.startsWith(`${outer} > `),isRelated=({name,file})=>(holds(name,test.name)||
holds(test.name,name))&&isSameFile(file,test.file);return((_a=selection==null?void 0:selection.tests)==null?void 0:_a.some(isRelated))??!0}function isSameFile(one,other){
return!one||!other||import_node_path3.default.relative(fromFileUrl(one),fromFileUrl(other))===""}function skipFiles({skippedFiles,tests=[]},program){process.env.
NODE_TEST_CONTEXT&&skippedFiles.some(file=>isSameFile(file,process.argv[1]??"."))&&process.exit(0);let inFixedOrder=tests.some(({file})=>{var _a;return file!==((_a=
tests[0])==null?void 0:_a.file)})?["--no-cache"]:[],files=skippedFiles.map(toSlashes),options={jest:[...inFixedOrder,...jestOptions(files)],vitest:[...inFixedOrder,
...files.map(file=>`--exclude=${asGlob(import_node_path3.default.relative(".",file))}`)],mocha:files.flatMap(file=>[file,import_node_path3.default.relative(".",
file)]).map(file=>`--ignore=${asGlob(file)}`)},end=process.argv.includes("--")?process.argv.indexOf("--"):process.argv.length;process.argv.splice(end,0,...(program&&
options[program])??[])}function jestOptions(files){let patterns=[...files.map(file=>`${file.replace(/[^\w/-]/g,".")}$`),"/node_modules/"];return files.length>0?
patterns.map(pattern=>`--testPathIgnorePatterns=${pattern}`):[]}function asGlob(file){return toSlashes(file).replace(/[()[\]{}*!+@,]/g,"?")}var CIRCUS_RUNNER=/[\\/]jest-circus[\\/](?:build[\\/])?runner\.js$/;function observeJest(reporter){onFirstAssignment(import_node_module.default.prototype,"loade\
d",module2=>{CIRCUS_RUNNER.test(module2.id)&&onAssignment(module2,"loaded",()=>{let{exports:exports2}=module2,observed=observeFiles(reporter,exports2.default??exports2);
module2.exports=exports2.default?{__esModule:!0,default:observed}:observed})})}function observeFiles(reporter,runFile){return(...args)=>{let[global,,environment,
,file]=args;if(reporter.belongsToAnother("jest"))return runFile(...args);safely(()=>reporter.announce("jest",{bails:!!global.bail})),safely(()=>observeTests(reporter,
environment,file));let fail=error=>safely(()=>reporter.endFile(file,"failed",error));return runFile(...args).then(summary=>(summary!=null&&summary.testExecError&&
fail(summary.testExecError),summary),error=>{throw fail(error),error})}}function observeTests(reporter,environment,file){reporter.restoreEnvironment(),reporter.
restoreEnvironment(environment.global.process.env);let report=({name,test})=>{if(!test||(name==="test_start"&&(isSelected(reporter.settings.selection,describe(test,
file))?reporter.start(describe(test,file)):test.mode="skip"),(name==="test_skip"||name==="test_todo")&&reporter.end(describe(test,file),"skipped"),name!=="test_\
done"))return;let[error]=test.errors.flat().filter(thrown=>thrown!==void 0);reporter.end(describe(test,file),test.errors.length>0?"failed":"passed",error)},projectHandler=environment.
handleTestEvent;environment.handleTestEvent=(event,state)=>(safely(()=>report(event)),projectHandler==null?void 0:projectHandler.call(environment,event,state))}
function describe(test,file){let names=[];for(let level=test;level.parent;level=level.parent)names.unshift(level.name);return{key:test,file,name:names.join(" > ")}}var import_node_events=require("events");function observeMocha(reporter){let isRunning=!1;onFirstAssignment(import_node_events.EventEmitter.prototype,"_defaultGrep",runner=>{if(runner.constructor.name!==
"Runner"||isRunning||reporter.belongsToAnother("mocha"))return;reporter.announce("mocha",{bails:runner.suite.bail()}),reporter.restoreEnvironment(),reporter.settings.
selection&&prune(runner.suite,reporter.settings.selection);let on=(event,listener)=>runner.on(event,(test,error)=>safely(()=>listener(test,error)));on("start",()=>isRunning=
!0),on("end",()=>isRunning=!1),on("test",test=>reporter.start(describe2(test))),on("pass",test=>reporter.end(describe2(test),"passed")),on("fail",(test,error)=>reporter.
end(describe2(test),"failed",error)),on("pending",test=>reporter.end(describe2(test),"skipped"))})}function prune(suite,selection){suite.tests=suite.tests.filter(
test=>isSelected(selection,describe2(test)));for(let inner of suite.suites)prune(inner,selection)}function describe2(test){var _a,_b;let name=test.titlePath().join(
" > ");return{key:((_a=test.retriedTest)==null?void 0:_a.call(test))??test,file:test.file??((_b=test.parent)==null?void 0:_b.file),name}}var import_node_async_hooks=require("async_hooks"),import_node_worker_threads=require("worker_threads");function observeNodeTest(reporter){let seen={hasClass:!1,hasFailure:!1},isObserved=test=>test.parent&&!test.filtered&&!reporter.belongsToAnother("node:test"),onRun=test=>{
!isObserved(test)||test.constructor.name!=="Test"||(reporter.announce("node:test"),reporter.restoreEnvironment(),isSelected(reporter.settings.selection,describe3(
test))?reporter.start(describe3(test)):Object.assign(test,{skipped:!0,fn(){}}))},onPostRun=test=>{var _a;let kind=test.constructor.name,isBrokenSuite=kind==="Su\
ite"&&test.error;if(!isObserved(test)||!(kind==="Test"||isBrokenSuite))return;let status=test.isTodo||test.skipped&&!test.error?"skipped":test.passed?"passed":"\
failed";seen.hasFailure||(seen.hasFailure=status==="failed"),reporter.announce("node:test"),reporter.end(describe3(test),status,status==="failed"?((_a=test.error)==
null?void 0:_a.cause)??test.error:void 0)};onFirstAssignment(import_node_async_hooks.AsyncResource.prototype,"pendingSubtests",root=>{seen.hasClass||root.constructor.
name!=="Test"||(seen.hasClass=!0,beforeCall(Object.getPrototypeOf(root),"run",onRun),beforeCall(Object.getPrototypeOf(root),"postRun",onPostRun))});let file=process.
argv[1];!file||!import_node_worker_threads.isMainThread||!process.env.NODE_TEST_CONTEXT||(reporter.restoreEnvironment(),process.on("exit",code=>safely(()=>{(code===
0?seen.hasClass:seen.hasFailure)||(reporter.announce("node:test"),reporter.endFile(file,code===0?"passed":"failed"))})))}function describe3(test){var _a;let names=[];
for(let level=test;level.parent;level=level.parent)names.unshift(level.name);return{key:test,file:((_a=test.loc)==null?void 0:_a.file)??process.argv[1],name:names.
join(" > ")}}var import_node_vm=__toESM(require("vm"),1);var STATUSES={pass:"passed",fail:"failed",skip:"skipped",todo:"skipped"};function observeVitest(reporter){if(!process.env.VITEST)return;let observed=new WeakSet,
attach=global=>{var _a;let worker=global==null?void 0:global.__vitest_worker__;if(!worker||observed.has(worker))return;observed.add(worker),reporter.announce("v\
itest",{bails:!!((_a=worker.config)!=null&&_a.bail)}),reporter.restoreEnvironment();let follow=makeFollower(reporter);follow(worker.current),onAssignment(worker,
"current",follow)};beforeCall(import_node_vm.default,"runInThisContext",()=>attach(globalThis));let{runInContext}=import_node_vm.default;import_node_vm.default.
runInContext=(...args)=>(safely(()=>attach(args[1])),runInContext(...args))}function makeFollower(reporter){let running=new Set,files=new Set,settle=test=>{var _a,
_b,_c;let status=STATUSES[((_a=test.result)==null?void 0:_a.state)??test.mode];status&&(running.delete(test),reporter.end(describe4(test),status,status==="faile\
d"?(_c=(_b=test.result)==null?void 0:_b.errors)==null?void 0:_c[0]:void 0))},settleAll=task=>{var _a,_b;if(!task.tasks)return settle(task);for(let child of task.
tasks)settleAll(child);(_b=(_a=task.result)==null?void 0:_a.errors)!=null&&_b.length&&reporter.end(describe4(task),"failed",task.result.errors[0])};return task=>{
for(let test of running)settle(test);if(task)task.filepath?(files.add(task),reporter.settings.selection&&prune2(task,reporter.settings.selection)):!task.tasks&&
task.mode==="run"&&(running.add(task),reporter.start(describe4(task)));else{for(let file of files)settleAll(file);files.clear()}}}function prune2(task,selection){
for(let child of task.tasks??[])prune2(child,selection);!task.tasks&&!isSelected(selection,describe4(task))&&(task.mode="skip")}function describe4(task){var _a;
let names=[];for(let level=task;level&&!level.filepath;level=level.suite)level.name&&names.unshift(level.name);let file=task.filepath??((_a=task.file)==null?void 0:
_a.filepath);return{key:task,file,name:task.filepath??names.join(" > ")}}var NO_BAIL={jest:"--bail=0",vitest:"--bail=0",mocha:"--no-bail"};function observe(settings,listener){let reporter=new Reporter(settings,listener),program=runnerProgram();
settings.selection&&skipFiles(settings.selection,program),import_node_worker_threads2.isMainThread&&safely(()=>outlastCrossEnv(settings)),program&&safely(()=>reporter.
announce(program)),settings.keepGoing&&import_node_worker_threads2.isMainThread&&keepGoing(program);for(let install of[observeNodeTest,observeJest,observeVitest,
observeMocha])safely(()=>install(reporter))}function runnerProgram(){if(!import_node_worker_threads2.isMainThread)return;if(process.execArgv.includes("--test"))
return"node:test";let script=process.argv[1]??"",name=import_node_path4.default.basename(script).replace(/^_|\.[cm]?js$/g,"");return/[\\/](?:node_modules|bin)[\\/]/.
test(script)&&(name==="jest"||name==="vitest"||name==="mocha")?name:void 0}function outlastCrossEnv({additions}){/[\\/]cross-env(?:-shell)?(?:\.js)?$/.test(process.
argv[1]??"")&&(process.argv=process.argv.map(word=>word.replace(/^NODE_OPTIONS=(['"]?)(.*)\1$/,(_,_quote,value)=>`NODE_OPTIONS=${additions.NODE_OPTIONS} ${value}`)))}
function keepGoing(program){if(program==="jest"||program==="vitest"||program==="mocha"){let isBail=(word="")=>/^(?:-b|--bail(?:=.*)?)$/.test(word),words=process.
argv.slice(2).filter((word,at,all)=>!isBail(word)&&!(isBail(all[at-1])&&/^\d+$/.test(word)));process.argv.splice(2,1/0,NO_BAIL[program],...words)}if(process.env.
NODE_TEST_CONTEXT)return;let emit=process.emit;process.emit=function(...args){let result=emit.apply(this,args);return args[0]==="exit"&&(process.exitCode=0),result}}var import_node_fs3=__toESM(require("fs"),1),import_node_inspector=require("inspector"),import_node_path5=__toESM(require("path"),1),import_node_vm2=__toESM(require("vm"),1);var{existsSync,writeFileSync}=import_node_fs3.default,BRIDGE='globalThis[Symbol.for("dejabug")]',Debugger=class{constructor(inspection,record){this.inspection=inspection;
this.record=record;this.session.connect(),(inspection.watch||inspection.stallMs)&&this.installBridge()}inspection;record;bridge={receive:value=>{this.received=value},
isDue:_place=>!0};onBreakpoint;onException;onAnyPause;session=new import_node_inspector.Session;scripts=new Map;saved=new Set;lines=new Map;isEnabled=!1;received;post(method,...[
params]){let answer;return this.session.post(method,params,(error,result)=>{error||(answer=result)}),answer}on(event,listener){this.session.on(event,({params})=>safely(
()=>listener(params)))}enable(){this.isEnabled||(this.isEnabled=!0,this.on("Debugger.scriptParsed",script=>{let file=this.projectFileOf(script.url);file&&this.scripts.
set(script.scriptId,{...script,file,key:`${script.hash}-${checksum(file)}`})}),this.on("Debugger.paused",pause=>{safely(()=>this.onPause(pause)),this.post("Runt\
ime.releaseObjectGroup",{objectGroup:"backtrace"}),this.post("Debugger.resume")}),this.post("Debugger.enable",{}))}projectFileOf(url){if(url.includes("node_modu\
les")||url.startsWith("node:"))return;let file=fromFileUrl(url).replace(/\?.*/,"");return import_node_path5.default.isAbsolute(file)&&!/^\.\.|^\w:/.test(import_node_path5.default.
relative(this.inspection.top,file))?file:void 0}keyOf(scriptId){var _a;let script=this.scripts.get(scriptId);if(!script||this.saved.has(script.key))return script==
null?void 0:script.key;let{key,file,sourceMapURL="",startLine,startColumn}=script;this.saved.add(key);let target=import_node_path5.default.join(this.inspection.
scriptFolder,key);if(existsSync(target))return key;let source=((_a=this.post("Debugger.getScriptSource",{scriptId}))==null?void 0:_a.scriptSource)??"",saved={file,
source,sourceMapUrl:sourceMapURL,startLine,startColumn};return safely(()=>writeFileSync(target,JSON.stringify(saved),{flag:"wx"})),key}scriptIdOf(url){var _a;let file=this.
projectFileOf(url);return file&&((_a=[...this.scripts.values()].filter(script=>script.file===file).pop())==null?void 0:_a.scriptId)}positionOf({scriptId,lineNumber,
columnNumber=0}){let script=this.keyOf(scriptId);return script?{script,line:lineNumber,column:columnNumber}:void 0}lineAt({scriptId,lineNumber}){var _a,_b,_c;return this.
lines.has(scriptId)||this.lines.set(scriptId,((_a=this.post("Debugger.getScriptSource",{scriptId}))==null?void 0:_a.scriptSource.split(`
`))??[]),((_c=this.lines.get(scriptId))==null?void 0:_c[lineNumber-(((_b=this.scripts.get(scriptId))==null?void 0:_b.startLine)??0)])??""}valueOf({objectId,unserializableValue:text,
value}){if(text)return text.endsWith("n")?BigInt(text.slice(0,-1)):Number(text);if(!objectId)return value;this.received=void 0;let functionDeclaration=`function\
 () { "use strict"; ${BRIDGE}.receive(this); }`;return this.post("Runtime.callFunctionOn",{objectId,functionDeclaration,silent:!0}),this.received}onPause(pause){
var _a,_b,_c,_d;pause.reason==="exception"||pause.reason==="promiseRejection"?(_a=this.onException)==null||_a.call(this,pause):(_b=pause.hitBreakpoints)!=null&&
_b.length&&((_c=this.onBreakpoint)==null||_c.call(this,pause)),(_d=this.onAnyPause)==null||_d.call(this,pause)}installBridge(){let install=global=>(safely(()=>Object.
defineProperty(global,Symbol.for("dejabug"),{value:this.bridge,configurable:!0})),global);install(globalThis);let{createContext}=import_node_vm2.default;import_node_vm2.default.
createContext=(...args)=>install(createContext(...args))}};function checksum(text){return[...text].reduce((sum,char)=>sum*31+char.charCodeAt(0)>>>0,0).toString(
36)}var MOST_PAUSES=400,Breakpoints=class{constructor(debug){this.debug=debug;debug.on("Debugger.breakpointResolved",({breakpointId,location})=>{var _a;return this.
tellBound(((_a=this.places.find(({id})=>id===breakpointId))==null?void 0:_a.listeners)??[],location)}),debug.onBreakpoint=({hitBreakpoints=[],callFrames})=>{for(let place of this.
places.filter(({id})=>id&&hitBreakpoints.includes(id)))this.onPause(place,callFrames)},debug.bridge.isDue=index=>{let{skipping}=this.places[index]??{};return skipping!=
null&&skipping.skip?(skipping.skip--,!1):!0}}debug;places=[];add(position,breakpoint){let{script,line,column}=position,isHere=({position:other})=>other.script===
script&&other.line===line&&other.column===column,place=this.places.find(isHere)??{position,listeners:new Set,pauses:0};this.places.includes(place)||this.places.
push(place),place.listeners.add(breakpoint),this.update(place)}remove(...breakpoints){for(let place of this.places){for(let breakpoint of breakpoints)place.listeners.
delete(breakpoint);this.update(place)}}clear(){this.remove(...this.places.flatMap(({listeners})=>[...listeners]))}onPause(place,stack){place.pauses++;for(let listener of[
...place.listeners])listener.skip?listener.skip--:safely(()=>listener.onHit(stack));this.update(place)}update(place){let[first,second]=place.pauses<MOST_PAUSES?
place.listeners:[],skipping=first!=null&&first.skip&&!second?first:void 0;if(!!first==!!place.id&&skipping===place.skipping)return;place.id&&this.debug.post("De\
bugger.removeBreakpoint",{breakpointId:place.id});let{script,line:lineNumber,column:columnNumber}=place.position,condition=skipping&&`${BRIDGE}.isDue(${this.places.
indexOf(place)})`,where={scriptHash:script.split("-")[0],lineNumber,columnNumber},set=first&&this.debug.post("Debugger.setBreakpointByUrl",{...where,condition});
Object.assign(place,{id:set==null?void 0:set.breakpointId,skipping}),this.tellBound(place.listeners,set==null?void 0:set.locations[0])}tellBound(listeners,location){
let position=location&&this.debug.positionOf(location);if(position)for(let{onBound}of listeners)onBound==null||onBound(position)}};var import_node_util=require("util");function membersIn(code){return[...new Set(code.match(/(?<=\b_?this\d*\??\.)#?[\w$]+/g))]}var BRIEF=300,FULL=4e3,DEEPEST=6,MOST_VARIABLES=16,MOST_FRAMES=8,NOT_THE_PROJECTS=/^(?:exports|require|module|jest|__filename|__dirname|__vi\w+|import_\w+|_(?:this|ref)\d*)$/,
UNUSED_EMITTER=/ _events: \[Object: null prototype\] \{\}, _eventsCount: 0, _maxListeners: undefined,/g;function show(value,limit=BRIEF){let options={breakLength:1/0,
compact:!0,customInspect:!1,maxStringLength:limit},at=depth=>(0,import_node_util.inspect)(value,{...options,depth,maxArrayLength:limit/10}).replace(/\n\s+at .*?(?=(?: \{.*|,)?$)/gm,
"").replace(/\s*\n\s*/g," ").replace(UNUSED_EMITTER,"").replace(/,? \[?Symbol\((?:trigger_)?async_id_symbol\)\]?: \d+/g,""),text=at(0);for(let depth=1;depth<=DEEPEST;depth++){
let deeper=at(depth);if(deeper===text||deeper.length>limit&&depth>1||(text=deeper,text.length>limit))break}return text.length>limit?`${text.slice(0,limit)}\u2026`:
text}function showError(error){let{name,message}=Object(error);return import_node_util.types.isNativeError(error)||typeof name=="string"&&typeof message=="strin\
g"?`${name}: ${message}`.slice(0,FULL):show(error)}function localsOf(debug,frame,isWanted=_name=>!0){let locals={};for(let{type,object}of frame.scopeChain){if(![
"block","catch","local","module"].includes(type))break;let scope=Object(debug.valueOf(object)),names=Object.keys(scope),isModule=type==="module"||names.includes(
"__filename");for(let name of names.filter(own=>isWanted(own)&&!NOT_THE_PROJECTS.test(own))){if(Object.keys(locals).length>=MOST_VARIABLES)break;safely(()=>{(!isModule||
!isCode(scope[name]))&&(locals[name]??(locals[name]=show(scope[name])))})}if(type==="local"||type==="module")break}return locals}function showThis(debug,{this:self},members){
if(!self.objectId||self.type==="function"||/^(?:global|Window)$/.test(self.className??""))return{};let found=debug.post("Runtime.getProperties",{objectId:self.objectId,
ownProperties:!0}),fields=[...(found==null?void 0:found.result)??[],...(found==null?void 0:found.privateProperties)??[]].flatMap(({name,value})=>value&&value.type!==
"function"?{name,value}:[]),named=fields.filter(({name})=>members.includes(name)),shown=named.length>0?named:fields.filter(({name})=>name.startsWith("#"));return Object.
fromEntries([...named.length===0&&shown.length<fields.length?[["this",show(debug.valueOf(self))]]:[],...shown.slice(0,MOST_VARIABLES).map(({name,value})=>[`this\
.${name}`,show(debug.valueOf(value))])])}function projectFrames(debug,stack){let frames=[];for(let frame of stack){let position=frames.length<MOST_FRAMES&&debug.
positionOf(frame.location);if(!position)continue;let isMethod=!/^(?:Object|Module|Context|Test\w*)$/.test(frame.this.className??"Object"),members=membersIn(debug.
lineAt(frame.location)),locals={...localsOf(debug,frame),...isMethod&&showThis(debug,frame,members)};frames.push({position,function:frame.functionName,locals})}
return frames}function isCode(value){if(typeof value!="object"||value===null)return typeof value=="function";let properties=Object.values(Object.getOwnPropertyDescriptors(
value)),code=properties.filter(property=>property.get||typeof property.value=="function");return import_node_util.types.isModuleNamespaceObject(value)||code.length>
properties.length/2}var LAST_CALLS=30,EARLY_CALLS=3,MOST_SKIPPED=4e3,callCount=0,CallWatcher=class{constructor(debug,breakpoints,watched){this.debug=debug;this.breakpoints=breakpoints;
this.watched=watched;let earlier=Math.max(0,watched.count-LAST_CALLS);this.entry.skip=earlier>MOST_SKIPPED||watched.startsWithLoop?0:earlier,breakpoints.add(watched.
entry,this.entry),breakpoints.add(watched.mark,this.mark)}debug;breakpoints;watched;open=[];left={last:LAST_CALLS,early:EARLY_CALLS};body;entry={onHit:stack=>this.
onEntry(stack)};mark={onHit:stack=>this.onMark(stack)};exit={onHit:stack=>this.onReturn(stack)};onThrow(stack,threw){var _a;for(let[position,frame]of stack.entries()){
let passed=locationOf(frame)===((_a=this.body)==null?void 0:_a.location)&&this.callAt(stack.length-position);passed&&(passed.hasThrown=!0,this.debug.record({record:"\
outcome",call:passed.call,threw}))}}onEntry(stack){var _a;this.watched.startsWithLoop&&((_a=this.callAt(stack.length))==null?void 0:_a.hasThrown)===!1||(--this.
left.last===0&&this.breakpoints.remove(this.entry),this.breakpoints.add(this.watched.mark,this.mark),this.begin(stack),this.onReturn(stack))}onMark(stack){var _a;
let{keepsParameters,name}=this.watched,isInFunction=name!==""&&stack[0].functionName.endsWith(name);this.entry.skip&&keepsParameters&&isInFunction&&((_a=this.callAt(
stack.length))==null?void 0:_a.hasThrown)!==!1&&this.left.early-- >0&&this.begin(stack);let marked=this.open[this.open.length-1];!marked||marked.isMarked?this.breakpoints.
remove(this.mark):(marked.isMarked=!0,this.debug.record({record:"mark",call:marked.call}))}onReturn(stack){let[frame]=stack,{returnValue}=frame,ended=this.callAt(
stack.length);if(!ended||!returnValue)return;this.open=this.open.filter(call=>call!==ended),this.open.length===0&&this.breakpoints.remove(this.exit);let{debug,watched}=this,
value=debug.valueOf(returnValue),returned=returnValue.objectId&&value===debug.valueOf(frame.this)?"this":show(value),changes=Object.entries(argumentsOf(debug,frame,
watched)).filter(([name,text])=>text!==ended.given[name]&&(watched.keepsParameters||name.startsWith("this."))),[changed,position]=[Object.fromEntries(changes),debug.
positionOf(frame.location)];debug.record({record:"outcome",call:ended.call,returned,changed,position})}begin(stack){let{debug,watched}=this,[frame]=stack;this.body??
(this.body={location:locationOf(frame),returns:this.findReturns(frame)});for(let position of this.body.returns)this.breakpoints.add(position,this.exit);watched.
isResumable||(this.open=this.open.filter(({depth})=>depth<stack.length));let given=argumentsOf(debug,frame,watched);this.open.push({call:++callCount,depth:stack.
length,given,isMarked:!1,hasThrown:!1}),debug.record({record:"call",watched:watched.index,call:callCount,test:watched.test,arguments:given})}findReturns({location,
functionLocation}){let{scriptId}=functionLocation??location,start={scriptId,lineNumber:this.watched.entry.line,columnNumber:this.watched.entry.column},found=this.
debug.post("Debugger.getPossibleBreakpoints",{start,restrictToFunction:!0});return((found==null?void 0:found.locations)??[]).flatMap(one=>one.type==="return"&&this.
debug.positionOf(one)||[])}callAt(depth){let waiting=this.watched.isResumable?this.open.find(({hasThrown})=>!hasThrown)??this.open[0]:void 0;return this.open.filter(
call=>call.depth===depth).pop()??waiting}};function locationOf({functionLocation}){return JSON.stringify(functionLocation)}function argumentsOf(debug,frame,{parameters,
members,usesArguments}){let values=localsOf(debug,frame,name=>parameters.includes(name));if(usesArguments){let expression=`[].slice.call(arguments, ${parameters.
length})`,answer=debug.post("Debugger.evaluateOnCallFrame",{callFrameId:frame.callFrameId,expression,silent:!0}),rest=answer&&debug.valueOf(answer.result);if(Array.
isArray(rest))for(let[at,value]of rest.entries())values[`arguments[${parameters.length+at}]`]=show(value)}return{...values,...members&&showThis(debug,frame,members)}}var{uptime}=process,BUDGET=.35,FREE_SECONDS=.5,CoverageRecorder=class{constructor(debug,inspection){this.debug=debug;this.inspection=inspection;this.write={passed:makeWriter(
inspection.folder,"passed"),failed:makeWriter(inspection.folder,"failed")},this.startCounting()}debug;inspection;write;running=new Map;hasSeenTest=!1;file;spentSeconds=0;hasUnreadTests=!1;start(test){
(!this.hasSeenTest||test.file!==this.file)&&(this.read(),this.hasUnreadTests=!1),this.hasSeenTest=!0,this.file=test.file,this.running.set(test.key,{test,scripts:[]})}end(test,status){
let started=this.running.get(test.key),isOverBudget=this.spentSeconds>FREE_SECONDS+BUDGET*uptime();if(status==="failed")this.recordFailure(test);else if(status===
"passed"&&started)if(isOverBudget&&this.inspection.coverage==="budgeted")this.hasUnreadTests=!0;else{let isRough=this.hasUnreadTests,scripts=this.read().map(({script,
ranges})=>({script,ranges})),{file,name}=test;this.write.passed({record:"coverage",test:{file,name},hasFailed:!1,hasStarted:!0,isRough,scripts}),this.hasUnreadTests=
!1}this.running.delete(test.key)}recordExit(code){(this.running.size>0||!this.hasSeenTest&&code!==0)&&this.recordStall()}recordStall(){var _a;this.recordFailure(
(_a=[...this.running.values()].pop())==null?void 0:_a.test),this.running.clear()}recordFailure(test){let latest=this.read(),started=test&&this.running.get(test.
key);this.write.failed({record:"coverage",test:test&&{file:test.file,name:test.name},hasFailed:!0,hasStarted:!!started,isRough:this.hasUnreadTests,scripts:(started==
null?void 0:started.scripts)??latest}),this.hasUnreadTests=!1}read(){var _a;let began=uptime(),all=(_a=this.debug.post("Profiler.takePreciseCoverage"))==null?void 0:
_a.result;all||this.startCounting();let own=(all??[]).filter(({url})=>this.debug.projectFileOf(url));own.length>0&&this.debug.enable();let scripts=own.flatMap(({
scriptId,functions})=>{let script=this.debug.keyOf(scriptId);return script?describe5(script,functions):[]});for(let test of this.running.values())test.scripts.push(
...scripts);return this.spentSeconds+=uptime()-began,scripts}startCounting(){this.debug.post("Profiler.enable"),this.debug.post("Profiler.startPreciseCoverage",
{callCount:!0,detailed:!0})}};function describe5(script,functions){let coverage={script,ranges:[],functions:[]};for(let{functionName,ranges}of functions){for(let{
startOffset,endOffset,count}of ranges)coverage.ranges.push(startOffset,endOffset,count);let[whole]=ranges;whole&&coverage.functions.push([functionName,whole.startOffset,
whole.endOffset,whole.count])}return coverage}var MOST_HITS=50,EVALUATION_TIMEOUT_MS=1e3;function watchLines(debug,breakpoints,lines){for(let[watched,{position,expressions}]of lines.entries()){let hits=0,logpoint={
onBound:bound=>debug.record({record:"bound",watched,position:bound}),onHit([frame]){if(++hits>MOST_HITS)return breakpoints.remove(logpoint),debug.record({record:"\
more",watched});let seen=expressions.length>0?evaluate(debug,frame,expressions):{locals:localsOf(debug,frame)};debug.record({record:"hit",watched,...seen})}};breakpoints.
add(position,logpoint)}}function evaluate(debug,{callFrameId},spellings){let error;for(let spelling of spellings){let options={throwOnSideEffect:!0,silent:!0,timeout:EVALUATION_TIMEOUT_MS},
answer=debug.post("Debugger.evaluateOnCallFrame",{callFrameId,expression:`(${spelling}
)`,...options});if(!answer)return{error:"The expression did not finish."};let value=debug.valueOf(answer.result);if(!answer.exceptionDetails)return{value:show(value,
FULL)};if(error??(error=showError(value)),!error.startsWith("ReferenceError"))break}return{error:error==null?void 0:error.replace(/^EvalError: Possible side-effect.*/,
"Not evaluated, since it may change the program.")}}var import_node_async_hooks2=require("async_hooks"),import_node_worker_threads3=require("worker_threads");var GRACE_MS=1500,MOST_STACKS=2e4,MOST_WAITS=20,WATCHDOG=`
const { afterMs, graceMs, isDue } = require('worker_threads').workerData;
setTimeout(() => {
  Atomics.store(isDue, 0, 1);
  const session = new (require('inspector').Session)();
  session.connectToMainThread();
  session.on('Debugger.paused', () => setTimeout(() => process.kill(process.pid, 'SIGKILL'), graceMs));
  session.post('Debugger.enable');
  session.post('Debugger.pause');
  setTimeout(() => session.post('Runtime.evaluate', { expression: '0' }), graceMs / 5);
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), graceMs * 4);
}, afterMs);`;function startWatchdog(debug,afterMs,onStall){let isDue=new Int32Array(new SharedArrayBuffer(4)),workerData={afterMs,graceMs:GRACE_MS,isDue},worker=new import_node_worker_threads3.Worker(
WATCHDOG,{eval:!0,execArgv:[],env:{},workerData});return worker.unref(),debug.onAnyPause=({callFrames})=>{if(Atomics.load(isDue,0)===0)return;debug.onAnyPause=void 0;
let frames=projectFrames(debug,callFrames);frames.length>0&&debug.record({record:"stall",state:"running",frames}),onStall(frames.length>0),process.kill(process.
pid,"SIGKILL")},()=>{worker.terminate()}}function followWaits(debug){let pending=new Map,stacks=0,forget=id=>{pending.delete(id)},hook=(0,import_node_async_hooks2.createHook)(
{init(id,type){var _a;if(type==="TickObject"||++stacks>MOST_STACKS)return;let sites=(_a=safely(callSites))==null?void 0:_a.filter(site=>debug.projectFileOf(site.
getFileName()??""));sites!=null&&sites.length&&pending.set(id,sites)},promiseResolve:forget,after:forget}).enable(),record=()=>{hook.disable();for(let sites of[
...pending.values()].slice(-MOST_WAITS)){let frames=sites.flatMap(site=>{let scriptId=debug.scriptIdOf(site.getFileName()??"")??"",[lineNumber,columnNumber]=[(site.
getLineNumber()??1)-1,(site.getColumnNumber()??1)-1],position=debug.positionOf({scriptId,lineNumber,columnNumber});return position?[{position,function:site.getFunctionName()??
""}]:[]});debug.record({record:"stall",state:"waiting",frames})}};return{record,stop:record}}function callSites(){let{prepareStackTrace,stackTraceLimit}=Error;Object.
assign(Error,{prepareStackTrace:(_,sites)=>sites,stackTraceLimit:30});try{return new Error().stack}finally{Object.assign(Error,{prepareStackTrace,stackTraceLimit})}}var MOST_PAUSES2=1e3,MOST_RECORDED=30,LIBRARY_FRAMES=6;function watchThrows(debug,message,calls){let seen=new Set,pauses=0,stop=()=>{debug.post("Debugger.setPau\
seOnExceptions",{state:"none"})};return debug.post("Debugger.setPauseOnExceptions",{state:"all"}),debug.onException=({data,callFrames})=>{++pauses>MOST_PAUSES2&&
stop();let firstOwn=callFrames.findIndex(({location})=>debug.keyOf(location.scriptId));if(firstOwn<0||!data)return;let thrown=debug.valueOf(data),error=showError(
thrown),isExpected=message!==""&&error.includes(message);if(!isExpected&&/^node:internal\/(?:modules|bootstrap)/.test(topOf(thrown)))return;for(let watcher of calls)
watcher.onThrow(callFrames,error);if(seen.has(thrown)||seen.size>=MOST_RECORDED&&!isExpected)return;seen.add(thrown);let compared=comparedValues(debug,thrown,callFrames.
slice(0,firstOwn));debug.record({record:"throw",error,...compared,frames:projectFrames(debug,callFrames)})},stop}function topOf(thrown){var _a;return((_a=/^ +at (?:.*\()?(.*)/m.
exec(String(Object(thrown).stack)))==null?void 0:_a[1])??""}function comparedValues(debug,thrown,library){var _a;let error=Object(thrown),result=Object(error.matcherResult??
error);if(!error.matcherResult&&!/Assert/.test(`${error.name}${(_a=error.constructor)==null?void 0:_a.name}`))return{};let expression=error.matcherResult?"[actu\
al]":"[this.__flags.object]",subject=library.slice(-LIBRARY_FRAMES).flatMap(({callFrameId})=>{let answer=debug.post("Debugger.evaluateOnCallFrame",{callFrameId,
expression,silent:!0});return answer&&!answer.exceptionDetails?[debug.valueOf(answer.result)]:[]}).pop()??("actual"in result?[result.actual]:void 0);if(!subject||
typeof subject[0]=="function")return{};let isCompared=result.expected!==void 0&&Object.is(subject[0],result.actual);return{actual:show(subject[0],FULL),...isCompared&&
{expected:show(result.expected,FULL)}}}var PACKAGE_MANAGER=/[\\/](?:npm|npx|pnpm|yarn|corepack)(?:-cli|-[\d.]+)?(?:\.c?js)?$/;function observe2(settings){let program=runnerProgram(),runsNoTests=program===
"vitest"||program==="node:test"||PACKAGE_MANAGER.test(process.argv[1]??"");observe(settings,runsNoTests?void 0:safely(()=>inspect2(settings.inspection)))}function inspect2(inspection){
let{focus,watch,stallMs}=inspection,debug=new Debugger(inspection,makeWriter(inspection.folder)),coverage=inspection.coverage&&new CoverageRecorder(debug,inspection),
stops=[],focused,begin=(test,elapsedMs)=>{if(debug.enable(),watch){let breakpoints=new Breakpoints(debug),calls=watch.functions.map((watched,index)=>new CallWatcher(
debug,breakpoints,{...watched,index,test}));watchLines(debug,breakpoints,watch.logpoints),stops.push(()=>breakpoints.clear()),watch.message!==void 0&&stops.push(
watchThrows(debug,watch.message,calls))}if(stallMs===void 0)return;let waits=followWaits(debug);if(stops.push(waits.stop),!import_node_worker_threads4.isMainThread)
return;let onStall=isRunning=>{isRunning||waits.record(),coverage==null||coverage.recordStall()};stops.push(startWatchdog(debug,stallMs-elapsedMs,onStall))},finish=()=>{
for(let stop of stops)stop();stops=[],focused=void 0};return!focus&&(watch||stallMs)&&begin(void 0,Date.now()-inspection.startedAt),process.on("exit",code=>safely(
()=>{finish(),coverage==null||coverage.recordExit(code)})),{start(test){coverage==null||coverage.start(test),!(focused||!(focus!=null&&focus.some(({file,name})=>name===
test.name&&isSameFile(file,test.file))))&&(focused=test.key,begin(test.name,0))},end(test,status){test.key===focused&&finish(),coverage==null||coverage.end(test,
status)}}}0&&(module.exports={observe});
