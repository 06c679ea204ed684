#!/usr/bin/env node
"use strict";var UNTIDY=/^(?!\/)|\/\.{0,2}(?:\/|$)/;function withShortcuts(path){if(path.sep!=="/")return path;let ifTidy=parts2=>{let joined=parts2.join("/");return parts2[0]&&
!UNTIDY.test(joined)?joined:void 0};return{...path,join:(...parts2)=>ifTidy(parts2)??path.join(...parts2),resolve:(...parts2)=>ifTidy(parts2)??ifTidy(parts2.slice(
-1))??path.resolve(...parts2),relative:(from,to)=>ifTidy([to])&&from&&`${to}/`.startsWith(`${from}/`)?to.slice(from.length+1):path.relative(from,to)}}var node_path_default=withShortcuts(require("node:path"));var node_fs_default=require("node:fs");var import_node_vm=require("node:vm");var DejabugError=class extends Error{constructor(message,remedy,options){super(message,options);this.remedy=remedy}remedy;name="DejabugError"};function errorCode(error){return error instanceof Error&&"code"in error&&typeof error.code=="string"?error.code:void 0}var IS_WINDOWS=process.platform==="win32",IS_MACOS=process.platform==="darwin";var HELD_MS=3e3,PAUSE_MS=25;function retryWhileHeld(step){for(let deadline=Date.now()+HELD_MS;;)try{return step()}catch(error){if(!(IS_WINDOWS&&["EPERM","EACCES",
"EBUSY","ENOTEMPTY"].includes(errorCode(error)??""))||Date.now()>deadline)throw error;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,PAUSE_MS)}}function moveFile(from,to){
retryWhileHeld(()=>node_fs_default.renameSync(from,to))}function removeFolder(folder){retryWhileHeld(()=>remove(folder,!0))}function discard(file){try{removeFolder(file)}catch{}}function remove(file,mayBeFolder){try{
let stats=node_fs_default.lstatSync(file,{throwIfNoEntry:!1});if(mayBeFolder&&stats?.isDirectory()){for(let name of node_fs_default.readdirSync(file))remove(node_path_default.
join(file,name),!0);node_fs_default.rmdirSync(file)}else stats&&node_fs_default.unlinkSync(file)}catch(error){if(errorCode(error)!=="ENOENT")throw error}}function writeAtomic(file,content,options={}){node_fs_default.mkdirSync(node_path_default.dirname(file),{recursive:!0});let temporary=node_path_default.join(node_path_default.
dirname(file),`.${randomSuffix(10)}.tmp`);try{let descriptor=node_fs_default.openSync(temporary,"wx",options.mode);try{node_fs_default.writeFileSync(descriptor,
content),options.durable&&node_fs_default.fsyncSync(descriptor)}finally{node_fs_default.closeSync(descriptor)}moveFile(temporary,file)}catch(error){throw discard(
temporary),error}}function randomSuffix(length){return Array.from({length},()=>Math.floor(Math.random()*36).toString(36)).join("")}function hash32(text,seed=2166136261){let hash=seed;for(let index=0;index<text.length;index++)hash=Math.imul(hash^text.charCodeAt(index),16777619);return hash=Math.
imul(hash^hash>>>16,2246822507),(hash^hash>>>13)>>>0}function digest(text){return[hash32(text),hash32(text,2654435769)].map(half=>half.toString(16).padStart(8,"\
0")).join("")}function scratchFolder({env}){let user=process.getuid?.(),folder=node_path_default.join(env.TMPDIR||env.TEMP||env.TMP||"/tmp",`dejabug-state-${user??"user"}`);if(node_fs_default.
existsSync(folder)||node_fs_default.mkdirSync(folder,{recursive:!0,mode:448}),user!==void 0&&node_fs_default.lstatSync(folder).uid!==user)throw new DejabugError(
`${folder} belongs to another user.`,"Remove it, or set TMPDIR to a folder of your own.");return folder}var FIRST_RUNS=3,REFRESH_SHARE=.03,parts=new Map;function loadPart(file,env,use=""){if(parts.has(file))return parts.get(file);let cache=ifUsable(()=>`${scratchFolder(
{env})}${node_path_default.sep}code-${digest(file+use)}`),{size,mtimeMs,ctimeMs}=node_fs_default.statSync(file),stamp=`${size} ${mtimeMs} ${ctimeMs} ${process.version}\
 ${process.arch}`,stored=cache?ifUsable(()=>node_fs_default.readFileSync(cache)):void 0,end=stored?.indexOf(10)??0,header=stored?.toString("latin1",0,end).split(
"	")??[],cachedData=header[0]===stamp?stored?.subarray(end+1):void 0,source=node_fs_default.readFileSync(file).toString("latin1"),script=new import_node_vm.Script(
`(function(module,require){${source}
})`,{filename:file,cachedData}),runs=script.cachedDataRejected===!1?Number(header[1]):0;if(cache&&(runs<FIRST_RUNS||Math.random()<REFRESH_SHARE)){let content=()=>Buffer.
concat([Buffer.from(`${stamp}	${runs+1}
`),script.createCachedData()]);process.once("exit",()=>ifUsable(()=>writeAtomic(cache,content(),{mode:384})))}let loaded={exports:{}},load=name=>name.startsWith(
".")?loadPart(node_path_default.join(node_path_default.dirname(file),name),env,use):require(name);return script.runInThisContext()(loaded,load),parts.set(file,loaded.
exports),loaded.exports}function ifUsable(step){try{return step()}catch{return}}var{runProgram}=loadPart(node_path_default.join(__dirname,"parts","commands.js"),process.env);runProgram(["debug-mode",...process.argv.slice(2)],node_path_default.
dirname(__dirname));
