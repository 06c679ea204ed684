"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from==
"object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var main_exports={};__export(main_exports,{observe:()=>observe,runnerProgram:()=>runnerProgram});module.exports=__toCommonJS(main_exports);var import_node_path4=__toESM(require("path"),1),
import_node_worker_threads2=require("worker_threads");function onFirstAssignment(prototype,key,listener){Object.defineProperty(prototype,key,{configurable:!0,get:()=>{},set(value){Object.defineProperty(this,key,{value,
configurable:!0,enumerable:!0,writable:!0}),safely(()=>listener(this))}})}function onAssignment(target,key,listener){let current=target[key];Object.defineProperty(
target,key,{configurable:!0,enumerable:!0,get:()=>current,set(value){current=value,safely(()=>listener(value))}})}function beforeCall(target,key,listener){let{enumerable}=Object.
getOwnPropertyDescriptor(target,key)??{},method=Reflect.get(target,key);Object.defineProperty(target,key,{configurable:!0,enumerable,get(){return safely(()=>listener(
this)),method},set(value){Object.defineProperty(this,key,{value,configurable:!0,enumerable:!0,writable:!0})}})}function safely(step){try{return step()}catch{return}}var import_node_fs=__toESM(require("fs"),1),import_node_path=__toESM(require("path"),1),{openSync,writeSync}=import_node_fs.default,{stringify}=JSON,{random}=Math;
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
NODE_TEST_CONTEXT)return;let emit=process.emit;process.emit=function(...args){let result=emit.apply(this,args);return args[0]==="exit"&&(process.exitCode=0),result}}0&&(module.exports={observe,runnerProgram});
