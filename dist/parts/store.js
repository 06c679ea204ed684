"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res)=>function(){return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res};var __commonJS=(cb,mod)=>function(){return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,mod),mod.exports};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from==
"object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var require_error=__commonJS({"node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/error.js"(exports2){"use strict";var CommanderError2=class extends Error{constructor(exitCode,code,message){
super(message),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=code,this.exitCode=exitCode,this.nestedError=void 0}},InvalidArgumentError2=class extends CommanderError2{constructor(message){
super(1,"commander.invalidArgument",message),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};exports2.CommanderError=CommanderError2;
exports2.InvalidArgumentError=InvalidArgumentError2}});var require_argument=__commonJS({"node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/argument.js"(exports2){"use strict";var{InvalidArgumentError:InvalidArgumentError2}=require_error(),
Argument2=class{constructor(name,description){switch(this.description=description||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.argChoices=void 0,name[0]){case"<":this.required=!0,this._name=name.slice(1,-1);break;case"[":this.required=!1,this._name=name.slice(1,-1);break;default:
this.required=!0,this._name=name;break}this._name.endsWith("...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(value,previous){
return previous===this.defaultValue||!Array.isArray(previous)?[value]:(previous.push(value),previous)}default(value,description){return this.defaultValue=value,
this.defaultValueDescription=description,this}argParser(fn){return this.parseArg=fn,this}choices(values){return this.argChoices=values.slice(),this.parseArg=(arg,previous)=>{
if(!this.argChoices.includes(arg))throw new InvalidArgumentError2(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(
arg,previous):arg},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function humanReadableArgName(arg){let nameOutput=arg.
name()+(arg.variadic===!0?"...":"");return arg.required?"<"+nameOutput+">":"["+nameOutput+"]"}exports2.Argument=Argument2;exports2.humanReadableArgName=humanReadableArgName}});var node_child_process_exports={};__export(node_child_process_exports,{spawn:()=>spawn,spawnSync:()=>spawnSync});var spawn,spawnSync,init_node_child_process=__esm(
{"light:node:child_process"(){"use strict";spawn=(...args)=>require("node:child_process").spawn(...args),spawnSync=(...args)=>require("node:child_process").spawnSync(
...args)}});var require_help=__commonJS({"node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/help.js"(exports2){"use strict";var{humanReadableArgName}=require_argument(),
Help2=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(contextOptions){
this.helpWidth=this.helpWidth??contextOptions.helpWidth??80}visibleCommands(cmd){let visibleCommands=cmd.commands.filter(cmd2=>!cmd2._hidden),helpCommand=cmd._getHelpCommand();
return helpCommand&&!helpCommand._hidden&&visibleCommands.push(helpCommand),this.sortSubcommands&&visibleCommands.sort((a,b)=>a.name().localeCompare(b.name())),
visibleCommands}compareOptions(a,b){let getSortKey=option=>option.short?option.short.replace(/^-/,""):option.long.replace(/^--/,"");return getSortKey(a).localeCompare(
getSortKey(b))}visibleOptions(cmd){let visibleOptions=cmd.options.filter(option=>!option.hidden),helpOption=cmd._getHelpOption();if(helpOption&&!helpOption.hidden){
let removeShort=helpOption.short&&cmd._findOption(helpOption.short),removeLong=helpOption.long&&cmd._findOption(helpOption.long);!removeShort&&!removeLong?visibleOptions.
push(helpOption):helpOption.long&&!removeLong?visibleOptions.push(cmd.createOption(helpOption.long,helpOption.description)):helpOption.short&&!removeShort&&visibleOptions.
push(cmd.createOption(helpOption.short,helpOption.description))}return this.sortOptions&&visibleOptions.sort(this.compareOptions),visibleOptions}visibleGlobalOptions(cmd){
if(!this.showGlobalOptions)return[];let globalOptions=[];for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=ancestorCmd.parent){let visibleOptions=ancestorCmd.
options.filter(option=>!option.hidden);globalOptions.push(...visibleOptions)}return this.sortOptions&&globalOptions.sort(this.compareOptions),globalOptions}visibleArguments(cmd){
return cmd._argsDescription&&cmd.registeredArguments.forEach(argument=>{argument.description=argument.description||cmd._argsDescription[argument.name()]||""}),cmd.
registeredArguments.find(argument=>argument.description)?cmd.registeredArguments:[]}subcommandTerm(cmd){let args=cmd.registeredArguments.map(arg=>humanReadableArgName(
arg)).join(" ");return cmd._name+(cmd._aliases[0]?"|"+cmd._aliases[0]:"")+(cmd.options.length?" [options]":"")+(args?" "+args:"")}optionTerm(option){return option.
flags}argumentTerm(argument){return argument.name()}longestSubcommandTermLength(cmd,helper){return helper.visibleCommands(cmd).reduce((max,command)=>Math.max(max,
this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command)))),0)}longestOptionTermLength(cmd,helper){return helper.visibleOptions(cmd).reduce((max,option)=>Math.
max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))),0)}longestGlobalOptionTermLength(cmd,helper){return helper.visibleGlobalOptions(cmd).
reduce((max,option)=>Math.max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))),0)}longestArgumentTermLength(cmd,helper){return helper.visibleArguments(
cmd).reduce((max,argument)=>Math.max(max,this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument)))),0)}commandUsage(cmd){let cmdName=cmd._name;
cmd._aliases[0]&&(cmdName=cmdName+"|"+cmd._aliases[0]);let ancestorCmdNames="";for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=ancestorCmd.parent)ancestorCmdNames=
ancestorCmd.name()+" "+ancestorCmdNames;return ancestorCmdNames+cmdName+" "+cmd.usage()}commandDescription(cmd){return cmd.description()}subcommandDescription(cmd){
return cmd.summary()||cmd.description()}optionDescription(option){let extraInfo=[];if(option.argChoices&&extraInfo.push(`choices: ${option.argChoices.map(choice=>JSON.
stringify(choice)).join(", ")}`),option.defaultValue!==void 0&&(option.required||option.optional||option.isBoolean()&&typeof option.defaultValue=="boolean")&&extraInfo.
push(`default: ${option.defaultValueDescription||JSON.stringify(option.defaultValue)}`),option.presetArg!==void 0&&option.optional&&extraInfo.push(`preset: ${JSON.
stringify(option.presetArg)}`),option.envVar!==void 0&&extraInfo.push(`env: ${option.envVar}`),extraInfo.length>0){let extraDescription=`(${extraInfo.join(", ")}\
)`;return option.description?`${option.description} ${extraDescription}`:extraDescription}return option.description}argumentDescription(argument){let extraInfo=[];
if(argument.argChoices&&extraInfo.push(`choices: ${argument.argChoices.map(choice=>JSON.stringify(choice)).join(", ")}`),argument.defaultValue!==void 0&&extraInfo.
push(`default: ${argument.defaultValueDescription||JSON.stringify(argument.defaultValue)}`),extraInfo.length>0){let extraDescription=`(${extraInfo.join(", ")})`;
return argument.description?`${argument.description} ${extraDescription}`:extraDescription}return argument.description}formatItemList(heading,items,helper){return items.
length===0?[]:[helper.styleTitle(heading),...items,""]}groupItems(unsortedItems,visibleItems,getGroup){let result=new Map;return unsortedItems.forEach(item=>{let group=getGroup(
item);result.has(group)||result.set(group,[])}),visibleItems.forEach(item=>{let group=getGroup(item);result.has(group)||result.set(group,[]),result.get(group).push(
item)}),result}formatHelp(cmd,helper){let termWidth=helper.padWidth(cmd,helper),helpWidth=helper.helpWidth??80;function callFormatItem(term,description){return helper.
formatItem(term,termWidth,description,helper)}let output=[`${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,""],commandDescription=helper.
commandDescription(cmd);commandDescription.length>0&&(output=output.concat([helper.boxWrap(helper.styleCommandDescription(commandDescription),helpWidth),""]));let argumentList=helper.
visibleArguments(cmd).map(argument=>callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)),helper.styleArgumentDescription(helper.argumentDescription(
argument))));if(output=output.concat(this.formatItemList("Arguments:",argumentList,helper)),this.groupItems(cmd.options,helper.visibleOptions(cmd),option=>option.
helpGroupHeading??"Options:").forEach((options,group)=>{let optionList=options.map(option=>callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)),helper.
styleOptionDescription(helper.optionDescription(option))));output=output.concat(this.formatItemList(group,optionList,helper))}),helper.showGlobalOptions){let globalOptionList=helper.
visibleGlobalOptions(cmd).map(option=>callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)),helper.styleOptionDescription(helper.optionDescription(option))));
output=output.concat(this.formatItemList("Global Options:",globalOptionList,helper))}return this.groupItems(cmd.commands,helper.visibleCommands(cmd),sub=>sub.helpGroup()||
"Commands:").forEach((commands,group)=>{let commandList=commands.map(sub=>callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)),helper.styleSubcommandDescription(
helper.subcommandDescription(sub))));output=output.concat(this.formatItemList(group,commandList,helper))}),output.join(`
`)}displayWidth(str){return stripColor(str).length}styleTitle(str){return str}styleUsage(str){return str.split(" ").map(word=>word==="[options]"?this.styleOptionText(
word):word==="[command]"?this.styleSubcommandText(word):word[0]==="["||word[0]==="<"?this.styleArgumentText(word):this.styleCommandText(word)).join(" ")}styleCommandDescription(str){
return this.styleDescriptionText(str)}styleOptionDescription(str){return this.styleDescriptionText(str)}styleSubcommandDescription(str){return this.styleDescriptionText(
str)}styleArgumentDescription(str){return this.styleDescriptionText(str)}styleDescriptionText(str){return str}styleOptionTerm(str){return this.styleOptionText(str)}styleSubcommandTerm(str){
return str.split(" ").map(word=>word==="[options]"?this.styleOptionText(word):word[0]==="["||word[0]==="<"?this.styleArgumentText(word):this.styleSubcommandText(
word)).join(" ")}styleArgumentTerm(str){return this.styleArgumentText(str)}styleOptionText(str){return str}styleArgumentText(str){return str}styleSubcommandText(str){
return str}styleCommandText(str){return str}padWidth(cmd,helper){return Math.max(helper.longestOptionTermLength(cmd,helper),helper.longestGlobalOptionTermLength(
cmd,helper),helper.longestSubcommandTermLength(cmd,helper),helper.longestArgumentTermLength(cmd,helper))}preformatted(str){return/\n[^\S\r\n]/.test(str)}formatItem(term,termWidth,description,helper){
let itemIndentStr=" ".repeat(2);if(!description)return itemIndentStr+term;let paddedTerm=term.padEnd(termWidth+term.length-helper.displayWidth(term)),spacerWidth=2,
remainingWidth=(this.helpWidth??80)-termWidth-spacerWidth-2,formattedDescription;return remainingWidth<this.minWidthToWrap||helper.preformatted(description)?formattedDescription=
description:formattedDescription=helper.boxWrap(description,remainingWidth).replace(/\n/g,`
`+" ".repeat(termWidth+spacerWidth)),itemIndentStr+paddedTerm+" ".repeat(spacerWidth)+formattedDescription.replace(/\n/g,`
${itemIndentStr}`)}boxWrap(str,width){if(width<this.minWidthToWrap)return str;let rawLines=str.split(/\r\n|\n/),chunkPattern=/[\s]*[^\s]+/g,wrappedLines=[];return rawLines.
forEach(line=>{let chunks=line.match(chunkPattern);if(chunks===null){wrappedLines.push("");return}let sumChunks=[chunks.shift()],sumWidth=this.displayWidth(sumChunks[0]);
chunks.forEach(chunk=>{let visibleWidth=this.displayWidth(chunk);if(sumWidth+visibleWidth<=width){sumChunks.push(chunk),sumWidth+=visibleWidth;return}wrappedLines.
push(sumChunks.join(""));let nextChunk=chunk.trimStart();sumChunks=[nextChunk],sumWidth=this.displayWidth(nextChunk)}),wrappedLines.push(sumChunks.join(""))}),wrappedLines.
join(`
`)}};function stripColor(str){let sgrPattern=/\x1b\[\d*(;\d*)*m/g;return str.replace(sgrPattern,"")}exports2.Help=Help2;exports2.stripColor=stripColor}});var require_option=__commonJS({"node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/option.js"(exports2){"use strict";var{InvalidArgumentError:InvalidArgumentError2}=require_error(),
Option2=class{constructor(flags,description){this.flags=flags,this.description=description||"",this.required=flags.includes("<"),this.optional=flags.includes("["),
this.variadic=/\w\.\.\.[>\]]$/.test(flags),this.mandatory=!1;let optionFlags=splitOptionFlags(flags);this.short=optionFlags.shortFlag,this.long=optionFlags.longFlag,
this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=void 0,this.presetArg=void 0,this.envVar=
void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(value,description){
return this.defaultValue=value,this.defaultValueDescription=description,this}preset(arg){return this.presetArg=arg,this}conflicts(names){return this.conflictsWith=
this.conflictsWith.concat(names),this}implies(impliedOptionValues){let newImplied=impliedOptionValues;return typeof impliedOptionValues=="string"&&(newImplied={
[impliedOptionValues]:!0}),this.implied=Object.assign(this.implied||{},newImplied),this}env(name){return this.envVar=name,this}argParser(fn){return this.parseArg=
fn,this}makeOptionMandatory(mandatory=!0){return this.mandatory=!!mandatory,this}hideHelp(hide3=!0){return this.hidden=!!hide3,this}_collectValue(value,previous){
return previous===this.defaultValue||!Array.isArray(previous)?[value]:(previous.push(value),previous)}choices(values){return this.argChoices=values.slice(),this.
parseArg=(arg,previous)=>{if(!this.argChoices.includes(arg))throw new InvalidArgumentError2(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?
this._collectValue(arg,previous):arg},this}name(){return this.long?this.long.replace(/^--/,""):this.short.replace(/^-/,"")}attributeName(){return this.negate?camelcase(
this.name().replace(/^no-/,"")):camelcase(this.name())}helpGroup(heading){return this.helpGroupHeading=heading,this}is(arg){return this.short===arg||this.long===
arg}isBoolean(){return!this.required&&!this.optional&&!this.negate}},DualOptions=class{constructor(options){this.positiveOptions=new Map,this.negativeOptions=new Map,
this.dualOptions=new Set,options.forEach(option=>{option.negate?this.negativeOptions.set(option.attributeName(),option):this.positiveOptions.set(option.attributeName(),
option)}),this.negativeOptions.forEach((value,key)=>{this.positiveOptions.has(key)&&this.dualOptions.add(key)})}valueFromOption(value,option){let optionKey=option.
attributeName();if(!this.dualOptions.has(optionKey))return!0;let preset=this.negativeOptions.get(optionKey).presetArg,negativeValue=preset!==void 0?preset:!1;return option.
negate===(negativeValue===value)}};function camelcase(str){return str.split("-").reduce((str2,word)=>str2+word[0].toUpperCase()+word.slice(1))}function splitOptionFlags(flags){
let shortFlag,longFlag,shortFlagExp=/^-[^-]$/,longFlagExp=/^--[^-]/,flagParts=flags.split(/[ |,]+/).concat("guard");if(shortFlagExp.test(flagParts[0])&&(shortFlag=
flagParts.shift()),longFlagExp.test(flagParts[0])&&(longFlag=flagParts.shift()),!shortFlag&&shortFlagExp.test(flagParts[0])&&(shortFlag=flagParts.shift()),!shortFlag&&
longFlagExp.test(flagParts[0])&&(shortFlag=longFlag,longFlag=flagParts.shift()),flagParts[0].startsWith("-")){let unsupportedFlag=flagParts[0],baseError=`option\
 creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;throw/^-[^-][^-]/.test(unsupportedFlag)?new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):shortFlagExp.test(unsupportedFlag)?new Error(`${baseError}
- too many short flags`):longFlagExp.test(unsupportedFlag)?new Error(`${baseError}
- too many long flags`):new Error(`${baseError}
- unrecognised flag format`)}if(shortFlag===void 0&&longFlag===void 0)throw new Error(`option creation failed due to no flags found in '${flags}'.`);return{shortFlag,
longFlag}}exports2.Option=Option2;exports2.DualOptions=DualOptions}});var require_suggestSimilar=__commonJS({"node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/suggestSimilar.js"(exports2){"use strict";function editDistance(a,b){
if(Math.abs(a.length-b.length)>3)return Math.max(a.length,b.length);let d=[];for(let i=0;i<=a.length;i++)d[i]=[i];for(let j=0;j<=b.length;j++)d[0][j]=j;for(let j=1;j<=
b.length;j++)for(let i=1;i<=a.length;i++){let cost=1;a[i-1]===b[j-1]?cost=0:cost=1,d[i][j]=Math.min(d[i-1][j]+1,d[i][j-1]+1,d[i-1][j-1]+cost),i>1&&j>1&&a[i-1]===
b[j-2]&&a[i-2]===b[j-1]&&(d[i][j]=Math.min(d[i][j],d[i-2][j-2]+1))}return d[a.length][b.length]}function suggestSimilar(word,candidates){if(!candidates||candidates.
length===0)return"";candidates=Array.from(new Set(candidates));let searchingOptions=word.startsWith("--");searchingOptions&&(word=word.slice(2),candidates=candidates.
map(candidate=>candidate.slice(2)));let similar=[],bestDistance=3,minSimilarity=.4;return candidates.forEach(candidate=>{if(candidate.length<=1)return;let distance=editDistance(
word,candidate),length=Math.max(word.length,candidate.length);(length-distance)/length>minSimilarity&&(distance<bestDistance?(bestDistance=distance,similar=[candidate]):
distance===bestDistance&&similar.push(candidate))}),similar.sort((a,b)=>a.localeCompare(b)),searchingOptions&&(similar=similar.map(candidate=>`--${candidate}`)),
similar.length>1?`
(Did you mean one of ${similar.join(", ")}?)`:similar.length===1?`
(Did you mean ${similar[0]}?)`:""}exports2.suggestSimilar=suggestSimilar}});var require_command=__commonJS({"node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/command.js"(exports2){"use strict";var EventEmitter=require("node:events").
EventEmitter,childProcess=(init_node_child_process(),__toCommonJS(node_child_process_exports)),path=require("node:path"),fs=require("node:fs"),process2=require("node:process"),
{Argument:Argument2,humanReadableArgName}=require_argument(),{CommanderError:CommanderError2}=require_error(),{Help:Help2,stripColor}=require_help(),{Option:Option2,
DualOptions}=require_option(),{suggestSimilar}=require_suggestSimilar(),Command3=class _Command extends EventEmitter{constructor(name){super(),this.commands=[],
this.options=[],this.parent=null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.
args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=name||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=
!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this._exitCallback=null,
this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=
!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:str=>process2.
stdout.write(str),writeErr:str=>process2.stderr.write(str),outputError:(str,write)=>write(str),getOutHelpWidth:()=>process2.stdout.isTTY?process2.stdout.columns:
void 0,getErrHelpWidth:()=>process2.stderr.isTTY?process2.stderr.columns:void 0,getOutHasColors:()=>useColor()??(process2.stdout.isTTY&&process2.stdout.hasColors?.()),
getErrHasColors:()=>useColor()??(process2.stderr.isTTY&&process2.stderr.hasColors?.()),stripColor:str=>stripColor(str)},this._hidden=!1,this._helpOption=void 0,
this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=
void 0}copyInheritedSettings(sourceCommand){return this._outputConfiguration=sourceCommand._outputConfiguration,this._helpOption=sourceCommand._helpOption,this.
_helpCommand=sourceCommand._helpCommand,this._helpConfiguration=sourceCommand._helpConfiguration,this._exitCallback=sourceCommand._exitCallback,this._storeOptionsAsProperties=
sourceCommand._storeOptionsAsProperties,this._combineFlagAndOptionalValue=sourceCommand._combineFlagAndOptionalValue,this._allowExcessArguments=sourceCommand._allowExcessArguments,
this._enablePositionalOptions=sourceCommand._enablePositionalOptions,this._showHelpAfterError=sourceCommand._showHelpAfterError,this._showSuggestionAfterError=sourceCommand.
_showSuggestionAfterError,this}_getCommandAndAncestors(){let result=[];for(let command=this;command;command=command.parent)result.push(command);return result}command(nameAndArgs,actionOptsOrExecDesc,execOpts){
let desc=actionOptsOrExecDesc,opts=execOpts;typeof desc=="object"&&desc!==null&&(opts=desc,desc=null),opts=opts||{};let[,name,args]=nameAndArgs.match(/([^ ]+) *(.*)/),
cmd=this.createCommand(name);return desc&&(cmd.description(desc),cmd._executableHandler=!0),opts.isDefault&&(this._defaultCommandName=cmd._name),cmd._hidden=!!(opts.
noHelp||opts.hidden),cmd._executableFile=opts.executableFile||null,args&&cmd.arguments(args),this._registerCommand(cmd),cmd.parent=this,cmd.copyInheritedSettings(
this),desc?this:cmd}createCommand(name){return new _Command(name)}createHelp(){return Object.assign(new Help2,this.configureHelp())}configureHelp(configuration){
return configuration===void 0?this._helpConfiguration:(this._helpConfiguration=configuration,this)}configureOutput(configuration){return configuration===void 0?
this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...configuration},this)}showHelpAfterError(displayHelp=!0){return typeof displayHelp!=
"string"&&(displayHelp=!!displayHelp),this._showHelpAfterError=displayHelp,this}showSuggestionAfterError(displaySuggestion=!0){return this._showSuggestionAfterError=
!!displaySuggestion,this}addCommand(cmd,opts){if(!cmd._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return opts=opts||{},opts.isDefault&&(this._defaultCommandName=cmd._name),(opts.noHelp||opts.hidden)&&
(cmd._hidden=!0),this._registerCommand(cmd),cmd.parent=this,cmd._checkForBrokenPassThrough(),this}createArgument(name,description){return new Argument2(name,description)}argument(name,description,parseArg,defaultValue){
let argument=this.createArgument(name,description);return typeof parseArg=="function"?argument.default(defaultValue).argParser(parseArg):argument.default(parseArg),
this.addArgument(argument),this}arguments(names){return names.trim().split(/ +/).forEach(detail=>{this.argument(detail)}),this}addArgument(argument){let previousArgument=this.
registeredArguments.slice(-1)[0];if(previousArgument?.variadic)throw new Error(`only the last argument can be variadic '${previousArgument.name()}'`);if(argument.
required&&argument.defaultValue!==void 0&&argument.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${argument.name()}\
'`);return this.registeredArguments.push(argument),this}helpCommand(enableOrNameAndArgs,description){if(typeof enableOrNameAndArgs=="boolean")return this._addImplicitHelpCommand=
enableOrNameAndArgs,enableOrNameAndArgs&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let nameAndArgs=enableOrNameAndArgs??"he\
lp [command]",[,helpName,helpArgs]=nameAndArgs.match(/([^ ]+) *(.*)/),helpDescription=description??"display help for command",helpCommand=this.createCommand(helpName);
return helpCommand.helpOption(!1),helpArgs&&helpCommand.arguments(helpArgs),helpDescription&&helpCommand.description(helpDescription),this._addImplicitHelpCommand=
!0,this._helpCommand=helpCommand,(enableOrNameAndArgs||description)&&this._initCommandGroup(helpCommand),this}addHelpCommand(helpCommand,deprecatedDescription){
return typeof helpCommand!="object"?(this.helpCommand(helpCommand,deprecatedDescription),this):(this._addImplicitHelpCommand=!0,this._helpCommand=helpCommand,this.
_initCommandGroup(helpCommand),this)}_getHelpCommand(){return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("hel\
p"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(event,listener){let allowedValues=["preSubcommand","preAction","p\
ostAction"];if(!allowedValues.includes(event))throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);return this._lifeCycleHooks[event]?this._lifeCycleHooks[event].push(listener):this._lifeCycleHooks[event]=[listener],
this}exitOverride(fn){return fn?this._exitCallback=fn:this._exitCallback=err=>{if(err.code!=="commander.executeSubCommandAsync")throw err},this}_exit(exitCode,code,message){
this._exitCallback&&this._exitCallback(new CommanderError2(exitCode,code,message)),process2.exit(exitCode)}action(fn){let listener=args=>{let expectedArgsCount=this.
registeredArguments.length,actionArgs=args.slice(0,expectedArgsCount);return this._storeOptionsAsProperties?actionArgs[expectedArgsCount]=this:actionArgs[expectedArgsCount]=
this.opts(),actionArgs.push(this),fn.apply(this,actionArgs)};return this._actionHandler=listener,this}createOption(flags,description){return new Option2(flags,description)}_callParseArg(target,value,previous,invalidArgumentMessage){
try{return target.parseArg(value,previous)}catch(err){if(err.code==="commander.invalidArgument"){let message=`${invalidArgumentMessage} ${err.message}`;this.error(
message,{exitCode:err.exitCode,code:err.code})}throw err}}_registerOption(option){let matchingOption=option.short&&this._findOption(option.short)||option.long&&
this._findOption(option.long);if(matchingOption){let matchingFlag=option.long&&this._findOption(option.long)?option.long:option.short;throw new Error(`Cannot ad\
d option '${option.flags}'${this._name&&` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`)}this._initOptionGroup(option),this.options.push(option)}_registerCommand(command){let knownBy=cmd=>[cmd.name()].
concat(cmd.aliases()),alreadyUsed=knownBy(command).find(name=>this._findCommand(name));if(alreadyUsed){let existingCmd=knownBy(this._findCommand(alreadyUsed)).join(
"|"),newCmd=knownBy(command).join("|");throw new Error(`cannot add command '${newCmd}' as already have command '${existingCmd}'`)}this._initCommandGroup(command),
this.commands.push(command)}addOption(option){this._registerOption(option);let oname=option.name(),name=option.attributeName();if(option.negate){let positiveLongFlag=option.
long.replace(/^--no-/,"--");this._findOption(positiveLongFlag)||this.setOptionValueWithSource(name,option.defaultValue===void 0?!0:option.defaultValue,"default")}else
option.defaultValue!==void 0&&this.setOptionValueWithSource(name,option.defaultValue,"default");let handleOptionValue=(val,invalidValueMessage,valueSource)=>{val==
null&&option.presetArg!==void 0&&(val=option.presetArg);let oldValue=this.getOptionValue(name);val!==null&&option.parseArg?val=this._callParseArg(option,val,oldValue,
invalidValueMessage):val!==null&&option.variadic&&(val=option._collectValue(val,oldValue)),val==null&&(option.negate?val=!1:option.isBoolean()||option.optional?
val=!0:val=""),this.setOptionValueWithSource(name,val,valueSource)};return this.on("option:"+oname,val=>{let invalidValueMessage=`error: option '${option.flags}\
' argument '${val}' is invalid.`;handleOptionValue(val,invalidValueMessage,"cli")}),option.envVar&&this.on("optionEnv:"+oname,val=>{let invalidValueMessage=`err\
or: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;handleOptionValue(val,invalidValueMessage,"env")}),this}_optionEx(config2,flags,description,fn,defaultValue){
if(typeof flags=="object"&&flags instanceof Option2)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let option=this.
createOption(flags,description);if(option.makeOptionMandatory(!!config2.mandatory),typeof fn=="function")option.default(defaultValue).argParser(fn);else if(fn instanceof
RegExp){let regex=fn;fn=(val,def)=>{let m=regex.exec(val);return m?m[0]:def},option.default(defaultValue).argParser(fn)}else option.default(fn);return this.addOption(
option)}option(flags,description,parseArg,defaultValue){return this._optionEx({},flags,description,parseArg,defaultValue)}requiredOption(flags,description,parseArg,defaultValue){
return this._optionEx({mandatory:!0},flags,description,parseArg,defaultValue)}combineFlagAndOptionalValue(combine2=!0){return this._combineFlagAndOptionalValue=
!!combine2,this}allowUnknownOption(allowUnknown=!0){return this._allowUnknownOption=!!allowUnknown,this}allowExcessArguments(allowExcess=!0){return this._allowExcessArguments=
!!allowExcess,this}enablePositionalOptions(positional=!0){return this._enablePositionalOptions=!!positional,this}passThroughOptions(passThrough=!0){return this.
_passThroughOptions=!!passThrough,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&!this.parent._enablePositionalOptions)
throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(storeAsProperties=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call\
 .storeOptionsAsProperties() before setting option values");return this._storeOptionsAsProperties=!!storeAsProperties,this}getOptionValue(key){return this._storeOptionsAsProperties?
this[key]:this._optionValues[key]}setOptionValue(key,value){return this.setOptionValueWithSource(key,value,void 0)}setOptionValueWithSource(key,value,source){return this.
_storeOptionsAsProperties?this[key]=value:this._optionValues[key]=value,this._optionValueSources[key]=source,this}getOptionValueSource(key){return this._optionValueSources[key]}getOptionValueSourceWithGlobals(key){
let source;return this._getCommandAndAncestors().forEach(cmd=>{cmd.getOptionValueSource(key)!==void 0&&(source=cmd.getOptionValueSource(key))}),source}_prepareUserArgs(argv,parseOptions){
if(argv!==void 0&&!Array.isArray(argv))throw new Error("first parameter to parse must be array or undefined");if(parseOptions=parseOptions||{},argv===void 0&&parseOptions.
from===void 0){process2.versions?.electron&&(parseOptions.from="electron");let execArgv=process2.execArgv??[];(execArgv.includes("-e")||execArgv.includes("--eva\
l")||execArgv.includes("-p")||execArgv.includes("--print"))&&(parseOptions.from="eval")}argv===void 0&&(argv=process2.argv),this.rawArgs=argv.slice();let userArgs;
switch(parseOptions.from){case void 0:case"node":this._scriptPath=argv[1],userArgs=argv.slice(2);break;case"electron":process2.defaultApp?(this._scriptPath=argv[1],
userArgs=argv.slice(2)):userArgs=argv.slice(1);break;case"user":userArgs=argv.slice(0);break;case"eval":userArgs=argv.slice(1);break;default:throw new Error(`un\
expected parse option { from: '${parseOptions.from}' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"pr\
ogram",userArgs}parse(argv,parseOptions){this._prepareForParse();let userArgs=this._prepareUserArgs(argv,parseOptions);return this._parseCommand([],userArgs),this}async parseAsync(argv,parseOptions){
this._prepareForParse();let userArgs=this._prepareUserArgs(argv,parseOptions);return await this._parseCommand([],userArgs),this}_prepareForParse(){this._savedState===
null?this.saveStateBeforeParse():this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},
_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when st\
oreOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=
[],this._optionValues={...this._savedState._optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(executableFile,executableDir,subcommandName){
if(fs.existsSync(executableFile))return;let executableDirMessage=executableDir?`searched for local subcommand relative to directory '${executableDir}'`:"no dire\
ctory for search for local subcommand, use .executableDir() to supply a custom directory",executableMissing=`'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;throw new Error(executableMissing)}_executeSubCommand(subcommand,args){args=args.slice();let launchWithNode=!1,sourceExt=[".js",".ts",
".tsx",".mjs",".cjs"];function findFile(baseDir,baseName){let localBin=path.resolve(baseDir,baseName);if(fs.existsSync(localBin))return localBin;if(sourceExt.includes(
path.extname(baseName)))return;let foundExt=sourceExt.find(ext=>fs.existsSync(`${localBin}${ext}`));if(foundExt)return`${localBin}${foundExt}`}this._checkForMissingMandatoryOptions(),
this._checkForConflictingOptions();let executableFile=subcommand._executableFile||`${this._name}-${subcommand._name}`,executableDir=this._executableDir||"";if(this.
_scriptPath){let resolvedScriptPath;try{resolvedScriptPath=fs.realpathSync(this._scriptPath)}catch{resolvedScriptPath=this._scriptPath}executableDir=path.resolve(
path.dirname(resolvedScriptPath),executableDir)}if(executableDir){let localFile=findFile(executableDir,executableFile);if(!localFile&&!subcommand._executableFile&&
this._scriptPath){let legacyName=path.basename(this._scriptPath,path.extname(this._scriptPath));legacyName!==this._name&&(localFile=findFile(executableDir,`${legacyName}\
-${subcommand._name}`))}executableFile=localFile||executableFile}launchWithNode=sourceExt.includes(path.extname(executableFile));let proc;process2.platform!=="w\
in32"?launchWithNode?(args.unshift(executableFile),args=incrementNodeInspectorPort(process2.execArgv).concat(args),proc=childProcess.spawn(process2.argv[0],args,
{stdio:"inherit"})):proc=childProcess.spawn(executableFile,args,{stdio:"inherit"}):(this._checkForMissingExecutable(executableFile,executableDir,subcommand._name),
args.unshift(executableFile),args=incrementNodeInspectorPort(process2.execArgv).concat(args),proc=childProcess.spawn(process2.execPath,args,{stdio:"inherit"})),
proc.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(signal=>{process2.on(signal,()=>{proc.killed===!1&&proc.exitCode===null&&proc.kill(signal)})});
let exitCallback=this._exitCallback;proc.on("close",code=>{code=code??1,exitCallback?exitCallback(new CommanderError2(code,"commander.executeSubCommandAsync","(\
close)")):process2.exit(code)}),proc.on("error",err=>{if(err.code==="ENOENT")this._checkForMissingExecutable(executableFile,executableDir,subcommand._name);else if(err.
code==="EACCES")throw new Error(`'${executableFile}' not executable`);if(!exitCallback)process2.exit(1);else{let wrappedError=new CommanderError2(1,"commander.e\
xecuteSubCommandAsync","(error)");wrappedError.nestedError=err,exitCallback(wrappedError)}}),this.runningCommand=proc}_dispatchSubcommand(commandName,operands,unknown2){
let subCommand=this._findCommand(commandName);subCommand||this.help({error:!0}),subCommand._prepareForParse();let promiseChain;return promiseChain=this._chainOrCallSubCommandHook(
promiseChain,subCommand,"preSubcommand"),promiseChain=this._chainOrCall(promiseChain,()=>{if(subCommand._executableHandler)this._executeSubCommand(subCommand,operands.
concat(unknown2));else return subCommand._parseCommand(operands,unknown2)}),promiseChain}_dispatchHelpCommand(subcommandName){subcommandName||this.help();let subCommand=this.
_findCommand(subcommandName);return subCommand&&!subCommand._executableHandler&&subCommand.help(),this._dispatchSubcommand(subcommandName,[],[this._getHelpOption()?.
long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((arg,i)=>{arg.required&&this.args[i]==null&&this.missingArgument(
arg.name())}),!(this.registeredArguments.length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.
length&&this._excessArguments(this.args)}_processArguments(){let myParseArg=(argument,value,previous)=>{let parsedValue=value;if(value!==null&&argument.parseArg){
let invalidValueMessage=`error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;parsedValue=this._callParseArg(argument,value,previous,
invalidValueMessage)}return parsedValue};this._checkNumberOfArguments();let processedArgs=[];this.registeredArguments.forEach((declaredArg,index)=>{let value=declaredArg.
defaultValue;declaredArg.variadic?index<this.args.length?(value=this.args.slice(index),declaredArg.parseArg&&(value=value.reduce((processed,v)=>myParseArg(declaredArg,
v,processed),declaredArg.defaultValue))):value===void 0&&(value=[]):index<this.args.length&&(value=this.args[index],declaredArg.parseArg&&(value=myParseArg(declaredArg,
value,declaredArg.defaultValue))),processedArgs[index]=value}),this.processedArgs=processedArgs}_chainOrCall(promise,fn){return promise?.then&&typeof promise.then==
"function"?promise.then(()=>fn()):fn()}_chainOrCallHooks(promise,event){let result=promise,hooks=[];return this._getCommandAndAncestors().reverse().filter(cmd=>cmd.
_lifeCycleHooks[event]!==void 0).forEach(hookedCommand=>{hookedCommand._lifeCycleHooks[event].forEach(callback=>{hooks.push({hookedCommand,callback})})}),event===
"postAction"&&hooks.reverse(),hooks.forEach(hookDetail=>{result=this._chainOrCall(result,()=>hookDetail.callback(hookDetail.hookedCommand,this))}),result}_chainOrCallSubCommandHook(promise,subCommand,event){
let result=promise;return this._lifeCycleHooks[event]!==void 0&&this._lifeCycleHooks[event].forEach(hook=>{result=this._chainOrCall(result,()=>hook(this,subCommand))}),
result}_parseCommand(operands,unknown2){let parsed=this.parseOptions(unknown2);if(this._parseOptionsEnv(),this._parseOptionsImplied(),operands=operands.concat(parsed.
operands),unknown2=parsed.unknown,this.args=operands.concat(unknown2),operands&&this._findCommand(operands[0]))return this._dispatchSubcommand(operands[0],operands.
slice(1),unknown2);if(this._getHelpCommand()&&operands[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(operands[1]);if(this._defaultCommandName)
return this._outputHelpIfRequested(unknown2),this._dispatchSubcommand(this._defaultCommandName,operands,unknown2);this.commands.length&&this.args.length===0&&!this.
_actionHandler&&!this._defaultCommandName&&this.help({error:!0}),this._outputHelpIfRequested(parsed.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();
let checkForUnknownOptions=()=>{parsed.unknown.length>0&&this.unknownOption(parsed.unknown[0])},commandEvent=`command:${this.name()}`;if(this._actionHandler){checkForUnknownOptions(),
this._processArguments();let promiseChain;return promiseChain=this._chainOrCallHooks(promiseChain,"preAction"),promiseChain=this._chainOrCall(promiseChain,()=>this.
_actionHandler(this.processedArgs)),this.parent&&(promiseChain=this._chainOrCall(promiseChain,()=>{this.parent.emit(commandEvent,operands,unknown2)})),promiseChain=
this._chainOrCallHooks(promiseChain,"postAction"),promiseChain}if(this.parent?.listenerCount(commandEvent))checkForUnknownOptions(),this._processArguments(),this.
parent.emit(commandEvent,operands,unknown2);else if(operands.length){if(this._findCommand("*"))return this._dispatchSubcommand("*",operands,unknown2);this.listenerCount(
"command:*")?this.emit("command:*",operands,unknown2):this.commands.length?this.unknownCommand():(checkForUnknownOptions(),this._processArguments())}else this.commands.
length?(checkForUnknownOptions(),this.help({error:!0})):(checkForUnknownOptions(),this._processArguments())}_findCommand(name){if(name)return this.commands.find(
cmd=>cmd._name===name||cmd._aliases.includes(name))}_findOption(arg){return this.options.find(option=>option.is(arg))}_checkForMissingMandatoryOptions(){this._getCommandAndAncestors().
forEach(cmd=>{cmd.options.forEach(anOption=>{anOption.mandatory&&cmd.getOptionValue(anOption.attributeName())===void 0&&cmd.missingMandatoryOptionValue(anOption)})})}_checkForConflictingLocalOptions(){
let definedNonDefaultOptions=this.options.filter(option=>{let optionKey=option.attributeName();return this.getOptionValue(optionKey)===void 0?!1:this.getOptionValueSource(
optionKey)!=="default"});definedNonDefaultOptions.filter(option=>option.conflictsWith.length>0).forEach(option=>{let conflictingAndDefined=definedNonDefaultOptions.
find(defined=>option.conflictsWith.includes(defined.attributeName()));conflictingAndDefined&&this._conflictingOption(option,conflictingAndDefined)})}_checkForConflictingOptions(){
this._getCommandAndAncestors().forEach(cmd=>{cmd._checkForConflictingLocalOptions()})}parseOptions(args){let operands=[],unknown2=[],dest=operands;function maybeOption(arg){
return arg.length>1&&arg[0]==="-"}let negativeNumberArg=arg=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)?!this._getCommandAndAncestors().some(cmd=>cmd.options.map(
opt=>opt.short).some(short=>/^-\d$/.test(short))):!1,activeVariadicOption=null,activeGroup=null,i=0;for(;i<args.length||activeGroup;){let arg=activeGroup??args[i++];
if(activeGroup=null,arg==="--"){dest===unknown2&&dest.push(arg),dest.push(...args.slice(i));break}if(activeVariadicOption&&(!maybeOption(arg)||negativeNumberArg(
arg))){this.emit(`option:${activeVariadicOption.name()}`,arg);continue}if(activeVariadicOption=null,maybeOption(arg)){let option=this._findOption(arg);if(option){
if(option.required){let value=args[i++];value===void 0&&this.optionMissingArgument(option),this.emit(`option:${option.name()}`,value)}else if(option.optional){let value=null;
i<args.length&&(!maybeOption(args[i])||negativeNumberArg(args[i]))&&(value=args[i++]),this.emit(`option:${option.name()}`,value)}else this.emit(`option:${option.
name()}`);activeVariadicOption=option.variadic?option:null;continue}}if(arg.length>2&&arg[0]==="-"&&arg[1]!=="-"){let option=this._findOption(`-${arg[1]}`);if(option){
option.required||option.optional&&this._combineFlagAndOptionalValue?this.emit(`option:${option.name()}`,arg.slice(2)):(this.emit(`option:${option.name()}`),activeGroup=
`-${arg.slice(2)}`);continue}}if(/^--[^=]+=/.test(arg)){let index=arg.indexOf("="),option=this._findOption(arg.slice(0,index));if(option&&(option.required||option.
optional)){this.emit(`option:${option.name()}`,arg.slice(index+1));continue}}if(dest===operands&&maybeOption(arg)&&!(this.commands.length===0&&negativeNumberArg(
arg))&&(dest=unknown2),(this._enablePositionalOptions||this._passThroughOptions)&&operands.length===0&&unknown2.length===0){if(this._findCommand(arg)){operands.
push(arg),unknown2.push(...args.slice(i));break}else if(this._getHelpCommand()&&arg===this._getHelpCommand().name()){operands.push(arg,...args.slice(i));break}else if(this.
_defaultCommandName){unknown2.push(arg,...args.slice(i));break}}if(this._passThroughOptions){dest.push(arg,...args.slice(i));break}dest.push(arg)}return{operands,
unknown:unknown2}}opts(){if(this._storeOptionsAsProperties){let result={},len=this.options.length;for(let i=0;i<len;i++){let key=this.options[i].attributeName();
result[key]=key===this._versionOptionName?this._version:this[key]}return result}return this._optionValues}optsWithGlobals(){return this._getCommandAndAncestors().
reduce((combinedOptions,cmd)=>Object.assign(combinedOptions,cmd.opts()),{})}error(message,errorOptions){this._outputConfiguration.outputError(`${message}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let config2=errorOptions||{},exitCode=config2.exitCode||1,code=config2.code||"commander.error";this._exit(exitCode,code,message)}_parseOptionsEnv(){
this.options.forEach(option=>{if(option.envVar&&option.envVar in process2.env){let optionKey=option.attributeName();(this.getOptionValue(optionKey)===void 0||["\
default","config","env"].includes(this.getOptionValueSource(optionKey)))&&(option.required||option.optional?this.emit(`optionEnv:${option.name()}`,process2.env[option.
envVar]):this.emit(`optionEnv:${option.name()}`))}})}_parseOptionsImplied(){let dualHelper=new DualOptions(this.options),hasCustomOptionValue=optionKey=>this.getOptionValue(
optionKey)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(optionKey));this.options.filter(option=>option.implied!==void 0&&hasCustomOptionValue(
option.attributeName())&&dualHelper.valueFromOption(this.getOptionValue(option.attributeName()),option)).forEach(option=>{Object.keys(option.implied).filter(impliedKey=>!hasCustomOptionValue(
impliedKey)).forEach(impliedKey=>{this.setOptionValueWithSource(impliedKey,option.implied[impliedKey],"implied")})})}missingArgument(name){let message=`error: m\
issing required argument '${name}'`;this.error(message,{code:"commander.missingArgument"})}optionMissingArgument(option){let message=`error: option '${option.flags}\
' argument missing`;this.error(message,{code:"commander.optionMissingArgument"})}missingMandatoryOptionValue(option){let message=`error: required option '${option.
flags}' not specified`;this.error(message,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(option,conflictingOption){let findBestOptionFromValue=option2=>{
let optionKey=option2.attributeName(),optionValue=this.getOptionValue(optionKey),negativeOption=this.options.find(target=>target.negate&&optionKey===target.attributeName()),
positiveOption=this.options.find(target=>!target.negate&&optionKey===target.attributeName());return negativeOption&&(negativeOption.presetArg===void 0&&optionValue===
!1||negativeOption.presetArg!==void 0&&optionValue===negativeOption.presetArg)?negativeOption:positiveOption||option2},getErrorMessage=option2=>{let bestOption=findBestOptionFromValue(
option2),optionKey=bestOption.attributeName();return this.getOptionValueSource(optionKey)==="env"?`environment variable '${bestOption.envVar}'`:`option '${bestOption.
flags}'`},message=`error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;this.error(message,{code:"commander.conflictingO\
ption"})}unknownOption(flag2){if(this._allowUnknownOption)return;let suggestion="";if(flag2.startsWith("--")&&this._showSuggestionAfterError){let candidateFlags=[],
command=this;do{let moreFlags=command.createHelp().visibleOptions(command).filter(option=>option.long).map(option=>option.long);candidateFlags=candidateFlags.concat(
moreFlags),command=command.parent}while(command&&!command._enablePositionalOptions);suggestion=suggestSimilar(flag2,candidateFlags)}let message=`error: unknown \
option '${flag2}'${suggestion}`;this.error(message,{code:"commander.unknownOption"})}_excessArguments(receivedArgs){if(this._allowExcessArguments)return;let expected=this.
registeredArguments.length,s=expected===1?"":"s",message=`error: too many arguments${this.parent?` for '${this.name()}'`:""}. Expected ${expected} argument${s} \
but got ${receivedArgs.length}.`;this.error(message,{code:"commander.excessArguments"})}unknownCommand(){let unknownName=this.args[0],suggestion="";if(this._showSuggestionAfterError){
let candidateNames=[];this.createHelp().visibleCommands(this).forEach(command=>{candidateNames.push(command.name()),command.alias()&&candidateNames.push(command.
alias())}),suggestion=suggestSimilar(unknownName,candidateNames)}let message=`error: unknown command '${unknownName}'${suggestion}`;this.error(message,{code:"co\
mmander.unknownCommand"})}version(str,flags,description){if(str===void 0)return this._version;this._version=str,flags=flags||"-V, --version",description=description||
"output the version number";let versionOption=this.createOption(flags,description);return this._versionOptionName=versionOption.attributeName(),this._registerOption(
versionOption),this.on("option:"+versionOption.name(),()=>{this._outputConfiguration.writeOut(`${str}
`),this._exit(0,"commander.version",str)}),this}description(str,argsDescription){return str===void 0&&argsDescription===void 0?this._description:(this._description=
str,argsDescription&&(this._argsDescription=argsDescription),this)}summary(str){return str===void 0?this._summary:(this._summary=str,this)}alias(alias){if(alias===
void 0)return this._aliases[0];let command=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(command=this.commands[this.
commands.length-1]),alias===command._name)throw new Error("Command alias can't be the same as its name");let matchingCommand=this.parent?._findCommand(alias);if(matchingCommand){
let existingCmd=[matchingCommand.name()].concat(matchingCommand.aliases()).join("|");throw new Error(`cannot add alias '${alias}' to command '${this.name()}' as\
 already have command '${existingCmd}'`)}return command._aliases.push(alias),this}aliases(aliases){return aliases===void 0?this._aliases:(aliases.forEach(alias=>this.
alias(alias)),this)}usage(str){if(str===void 0){if(this._usage)return this._usage;let args=this.registeredArguments.map(arg=>humanReadableArgName(arg));return[].
concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.registeredArguments.length?args:[]).join(" ")}return this.
_usage=str,this}name(str){return str===void 0?this._name:(this._name=str,this)}helpGroup(heading){return heading===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
heading,this)}commandsGroup(heading){return heading===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=heading,this)}optionsGroup(heading){return heading===
void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=heading,this)}_initOptionGroup(option){this._defaultOptionGroup&&!option.helpGroupHeading&&option.
helpGroup(this._defaultOptionGroup)}_initCommandGroup(cmd){this._defaultCommandGroup&&!cmd.helpGroup()&&cmd.helpGroup(this._defaultCommandGroup)}nameFromFilename(filename){
return this._name=path.basename(filename,path.extname(filename)),this}executableDir(path2){return path2===void 0?this._executableDir:(this._executableDir=path2,
this)}helpInformation(contextOptions){let helper=this.createHelp(),context=this._getOutputContext(contextOptions);helper.prepareContext({error:context.error,helpWidth:context.
helpWidth,outputHasColors:context.hasColors});let text2=helper.formatHelp(this,helper);return context.hasColors?text2:this._outputConfiguration.stripColor(text2)}_getOutputContext(contextOptions){
contextOptions=contextOptions||{};let error2=!!contextOptions.error,baseWrite,hasColors,helpWidth;return error2?(baseWrite=str=>this._outputConfiguration.writeErr(
str),hasColors=this._outputConfiguration.getErrHasColors(),helpWidth=this._outputConfiguration.getErrHelpWidth()):(baseWrite=str=>this._outputConfiguration.writeOut(
str),hasColors=this._outputConfiguration.getOutHasColors(),helpWidth=this._outputConfiguration.getOutHelpWidth()),{error:error2,write:str=>(hasColors||(str=this.
_outputConfiguration.stripColor(str)),baseWrite(str)),hasColors,helpWidth}}outputHelp(contextOptions){let deprecatedCallback;typeof contextOptions=="function"&&
(deprecatedCallback=contextOptions,contextOptions=void 0);let outputContext=this._getOutputContext(contextOptions),eventContext={error:outputContext.error,write:outputContext.
write,command:this};this._getCommandAndAncestors().reverse().forEach(command=>command.emit("beforeAllHelp",eventContext)),this.emit("beforeHelp",eventContext);let helpInformation=this.
helpInformation({error:outputContext.error});if(deprecatedCallback&&(helpInformation=deprecatedCallback(helpInformation),typeof helpInformation!="string"&&!Buffer.
isBuffer(helpInformation)))throw new Error("outputHelp callback must return a string or a Buffer");outputContext.write(helpInformation),this._getHelpOption()?.long&&
this.emit(this._getHelpOption().long),this.emit("afterHelp",eventContext),this._getCommandAndAncestors().forEach(command=>command.emit("afterAllHelp",eventContext))}helpOption(flags,description){
return typeof flags=="boolean"?(flags?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):
this._helpOption=null,this):(this._helpOption=this.createOption(flags??"-h, --help",description??"display help for command"),(flags||description)&&this._initOptionGroup(
this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(option){return this._helpOption=
option,this._initOptionGroup(option),this}help(contextOptions){this.outputHelp(contextOptions);let exitCode=Number(process2.exitCode??0);exitCode===0&&contextOptions&&
typeof contextOptions!="function"&&contextOptions.error&&(exitCode=1),this._exit(exitCode,"commander.help","(outputHelp)")}addHelpText(position,text2){let allowedValues=[
"beforeAll","before","after","afterAll"];if(!allowedValues.includes(position))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);let helpEvent=`${position}Help`;return this.on(helpEvent,context=>{let helpStr;typeof text2=="function"?helpStr=
text2({error:context.error,command:context.command}):helpStr=text2,helpStr&&context.write(`${helpStr}
`)}),this}_outputHelpIfRequested(args){let helpOption=this._getHelpOption();helpOption&&args.find(arg=>helpOption.is(arg))&&(this.outputHelp(),this._exit(0,"com\
mander.helpDisplayed","(outputHelp)"))}};function incrementNodeInspectorPort(args){return args.map(arg=>{if(!arg.startsWith("--inspect"))return arg;let debugOption,
debugHost="127.0.0.1",debugPort="9229",match;return(match=arg.match(/^(--inspect(-brk)?)$/))!==null?debugOption=match[1]:(match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==
null?(debugOption=match[1],/^\d+$/.test(match[3])?debugPort=match[3]:debugHost=match[3]):(match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(debugOption=
match[1],debugHost=match[3],debugPort=match[4]),debugOption&&debugPort!=="0"?`${debugOption}=${debugHost}:${parseInt(debugPort)+1}`:arg})}function useColor(){if(process2.
env.NO_COLOR||process2.env.FORCE_COLOR==="0"||process2.env.FORCE_COLOR==="false")return!1;if(process2.env.FORCE_COLOR||process2.env.CLICOLOR_FORCE!==void 0)return!0}
exports2.Command=Command3;exports2.useColor=useColor}});var require_commander=__commonJS({"node_modules/.pnpm/commander@14.0.3/node_modules/commander/index.js"(exports2){"use strict";var{Argument:Argument2}=require_argument(),
{Command:Command3}=require_command(),{CommanderError:CommanderError2,InvalidArgumentError:InvalidArgumentError2}=require_error(),{Help:Help2}=require_help(),{Option:Option2}=require_option();
exports2.program=new Command3;exports2.createCommand=name=>new Command3(name);exports2.createOption=(flags,description)=>new Option2(flags,description);exports2.
createArgument=(name,description)=>new Argument2(name,description);exports2.Command=Command3;exports2.Option=Option2;exports2.Argument=Argument2;exports2.Help=Help2;
exports2.CommanderError=CommanderError2;exports2.InvalidArgumentError=InvalidArgumentError2;exports2.InvalidOptionArgumentError=InvalidArgumentError2}});var require_graceful_fs=__commonJS({"stand-in:graceful-fs"(exports2,module2){"use strict";var{mkdirSync,realpathSync,rmdirSync,statSync,utimesSync}=require("fs");
module2.exports={mkdirSync,realpathSync,rmdirSync,statSync,utimesSync}}});var require_retry_operation=__commonJS({"node_modules/.pnpm/retry@0.12.0/node_modules/retry/lib/retry_operation.js"(exports2,module2){"use strict";function RetryOperation(timeouts,options){
typeof options=="boolean"&&(options={forever:options}),this._originalTimeouts=JSON.parse(JSON.stringify(timeouts)),this._timeouts=timeouts,this._options=options||
{},this._maxRetryTime=options&&options.maxRetryTime||1/0,this._fn=null,this._errors=[],this._attempts=1,this._operationTimeout=null,this._operationTimeoutCb=null,
this._timeout=null,this._operationStart=null,this._options.forever&&(this._cachedTimeouts=this._timeouts.slice(0))}module2.exports=RetryOperation;RetryOperation.
prototype.reset=function(){this._attempts=1,this._timeouts=this._originalTimeouts};RetryOperation.prototype.stop=function(){this._timeout&&clearTimeout(this._timeout),
this._timeouts=[],this._cachedTimeouts=null};RetryOperation.prototype.retry=function(err){if(this._timeout&&clearTimeout(this._timeout),!err)return!1;var currentTime=new Date().
getTime();if(err&&currentTime-this._operationStart>=this._maxRetryTime)return this._errors.unshift(new Error("RetryOperation timeout occurred")),!1;this._errors.
push(err);var timeout=this._timeouts.shift();if(timeout===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,this._errors.length),this._timeouts=
this._cachedTimeouts.slice(0),timeout=this._timeouts.shift();else return!1;var self=this,timer=setTimeout(function(){self._attempts++,self._operationTimeoutCb&&
(self._timeout=setTimeout(function(){self._operationTimeoutCb(self._attempts)},self._operationTimeout),self._options.unref&&self._timeout.unref()),self._fn(self.
_attempts)},timeout);return this._options.unref&&timer.unref(),!0};RetryOperation.prototype.attempt=function(fn,timeoutOps){this._fn=fn,timeoutOps&&(timeoutOps.
timeout&&(this._operationTimeout=timeoutOps.timeout),timeoutOps.cb&&(this._operationTimeoutCb=timeoutOps.cb));var self=this;this._operationTimeoutCb&&(this._timeout=
setTimeout(function(){self._operationTimeoutCb()},self._operationTimeout)),this._operationStart=new Date().getTime(),this._fn(this._attempts)};RetryOperation.prototype.
try=function(fn){console.log("Using RetryOperation.try() is deprecated"),this.attempt(fn)};RetryOperation.prototype.start=function(fn){console.log("Using RetryO\
peration.start() is deprecated"),this.attempt(fn)};RetryOperation.prototype.start=RetryOperation.prototype.try;RetryOperation.prototype.errors=function(){return this.
_errors};RetryOperation.prototype.attempts=function(){return this._attempts};RetryOperation.prototype.mainError=function(){if(this._errors.length===0)return null;
for(var counts={},mainError=null,mainErrorCount=0,i=0;i<this._errors.length;i++){var error2=this._errors[i],message=error2.message,count=(counts[message]||0)+1;
counts[message]=count,count>=mainErrorCount&&(mainError=error2,mainErrorCount=count)}return mainError}}});var require_retry=__commonJS({"node_modules/.pnpm/retry@0.12.0/node_modules/retry/lib/retry.js"(exports2){"use strict";var RetryOperation=require_retry_operation();
exports2.operation=function(options){var timeouts=exports2.timeouts(options);return new RetryOperation(timeouts,{forever:options&&options.forever,unref:options&&
options.unref,maxRetryTime:options&&options.maxRetryTime})};exports2.timeouts=function(options){if(options instanceof Array)return[].concat(options);var opts={retries:10,
factor:2,minTimeout:1*1e3,maxTimeout:1/0,randomize:!1};for(var key in options)opts[key]=options[key];if(opts.minTimeout>opts.maxTimeout)throw new Error("minTime\
out is greater than maxTimeout");for(var timeouts=[],i=0;i<opts.retries;i++)timeouts.push(this.createTimeout(i,opts));return options&&options.forever&&!timeouts.
length&&timeouts.push(this.createTimeout(i,opts)),timeouts.sort(function(a,b){return a-b}),timeouts};exports2.createTimeout=function(attempt,opts){var random=opts.
randomize?Math.random()+1:1,timeout=Math.round(random*opts.minTimeout*Math.pow(opts.factor,attempt));return timeout=Math.min(timeout,opts.maxTimeout),timeout};exports2.
wrap=function(obj,options,methods){if(options instanceof Array&&(methods=options,options=null),!methods){methods=[];for(var key in obj)typeof obj[key]=="functio\
n"&&methods.push(key)}for(var i=0;i<methods.length;i++){var method=methods[i],original=obj[method];obj[method]=function(original2){var op=exports2.operation(options),
args=Array.prototype.slice.call(arguments,1),callback=args.pop();args.push(function(err){op.retry(err)||(err&&(arguments[0]=op.mainError()),callback.apply(this,
arguments))}),op.attempt(function(){original2.apply(obj,args)})}.bind(obj,original),obj[method].options=options}}}});var require_retry2=__commonJS({"node_modules/.pnpm/retry@0.12.0/node_modules/retry/index.js"(exports2,module2){"use strict";module2.exports=require_retry()}});var require_signal_exit=__commonJS({"stand-in:signal-exit"(exports2,module2){"use strict";module2.exports=()=>{}}});var require_mtime_precision=__commonJS({"node_modules/.pnpm/proper-lockfile@4.1.2/node_modules/proper-lockfile/lib/mtime-precision.js"(exports2,module2){"use st\
rict";var cacheSymbol=Symbol();function probe(file,fs,callback){let cachedPrecision=fs[cacheSymbol];if(cachedPrecision)return fs.stat(file,(err,stat)=>{if(err)return callback(
err);callback(null,stat.mtime,cachedPrecision)});let mtime=new Date(Math.ceil(Date.now()/1e3)*1e3+5);fs.utimes(file,mtime,mtime,err=>{if(err)return callback(err);
fs.stat(file,(err2,stat)=>{if(err2)return callback(err2);let precision=stat.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(fs,cacheSymbol,{value:precision}),
callback(null,stat.mtime,precision)})})}function getMtime(precision){let now=Date.now();return precision==="s"&&(now=Math.ceil(now/1e3)*1e3),new Date(now)}module2.
exports.probe=probe;module2.exports.getMtime=getMtime}});var require_lockfile=__commonJS({"node_modules/.pnpm/proper-lockfile@4.1.2/node_modules/proper-lockfile/lib/lockfile.js"(exports2,module2){"use strict";var path=require("path"),
fs=require_graceful_fs(),retry=require_retry2(),onExit=require_signal_exit(),mtimePrecision=require_mtime_precision(),locks={};function getLockFile(file,options){
return options.lockfilePath||`${file}.lock`}function resolveCanonicalPath(file,options,callback){if(!options.realpath)return callback(null,path.resolve(file));options.
fs.realpath(file,callback)}function acquireLock(file,options,callback){let lockfilePath=getLockFile(file,options);options.fs.mkdir(lockfilePath,err=>{if(!err)return mtimePrecision.
probe(lockfilePath,options.fs,(err2,mtime,mtimePrecision2)=>{if(err2)return options.fs.rmdir(lockfilePath,()=>{}),callback(err2);callback(null,mtime,mtimePrecision2)});
if(err.code!=="EEXIST")return callback(err);if(options.stale<=0)return callback(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file}));
options.fs.stat(lockfilePath,(err2,stat)=>{if(err2)return err2.code==="ENOENT"?acquireLock(file,{...options,stale:0},callback):callback(err2);if(!isLockStale(stat,
options))return callback(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file}));removeLock(file,options,err3=>{if(err3)return callback(
err3);acquireLock(file,{...options,stale:0},callback)})})})}function isLockStale(stat,options){return stat.mtime.getTime()<Date.now()-options.stale}function removeLock(file,options,callback){
options.fs.rmdir(getLockFile(file,options),err=>{if(err&&err.code!=="ENOENT")return callback(err);callback()})}function updateLock(file,options){let lock2=locks[file];
lock2.updateTimeout||(lock2.updateDelay=lock2.updateDelay||options.update,lock2.updateTimeout=setTimeout(()=>{lock2.updateTimeout=null,options.fs.stat(lock2.lockfilePath,
(err,stat)=>{let isOverThreshold=lock2.lastUpdate+options.stale<Date.now();if(err)return err.code==="ENOENT"||isOverThreshold?setLockAsCompromised(file,lock2,Object.
assign(err,{code:"ECOMPROMISED"})):(lock2.updateDelay=1e3,updateLock(file,options));if(!(lock2.mtime.getTime()===stat.mtime.getTime()))return setLockAsCompromised(
file,lock2,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}));let mtime=mtimePrecision.getMtime(lock2.mtimePrecision);
options.fs.utimes(lock2.lockfilePath,mtime,mtime,err2=>{let isOverThreshold2=lock2.lastUpdate+options.stale<Date.now();if(!lock2.released){if(err2)return err2.code===
"ENOENT"||isOverThreshold2?setLockAsCompromised(file,lock2,Object.assign(err2,{code:"ECOMPROMISED"})):(lock2.updateDelay=1e3,updateLock(file,options));lock2.mtime=
mtime,lock2.lastUpdate=Date.now(),lock2.updateDelay=null,updateLock(file,options)}})})},lock2.updateDelay),lock2.updateTimeout.unref&&lock2.updateTimeout.unref())}
function setLockAsCompromised(file,lock2,err){lock2.released=!0,lock2.updateTimeout&&clearTimeout(lock2.updateTimeout),locks[file]===lock2&&delete locks[file],lock2.
options.onCompromised(err)}function lock(file,options,callback){options={stale:1e4,update:null,realpath:!0,retries:0,fs,onCompromised:err=>{throw err},...options},
options.retries=options.retries||0,options.retries=typeof options.retries=="number"?{retries:options.retries}:options.retries,options.stale=Math.max(options.stale||
0,2e3),options.update=options.update==null?options.stale/2:options.update||0,options.update=Math.max(Math.min(options.update,options.stale/2),1e3),resolveCanonicalPath(
file,options,(err,file2)=>{if(err)return callback(err);let operation=retry.operation(options.retries);operation.attempt(()=>{acquireLock(file2,options,(err2,mtime,mtimePrecision2)=>{
if(operation.retry(err2))return;if(err2)return callback(operation.mainError());let lock2=locks[file2]={lockfilePath:getLockFile(file2,options),mtime,mtimePrecision:mtimePrecision2,
options,lastUpdate:Date.now()};updateLock(file2,options),callback(null,releasedCallback=>{if(lock2.released)return releasedCallback&&releasedCallback(Object.assign(
new Error("Lock is already released"),{code:"ERELEASED"}));unlock(file2,{...options,realpath:!1},releasedCallback)})})})})}function unlock(file,options,callback){
options={fs,realpath:!0,...options},resolveCanonicalPath(file,options,(err,file2)=>{if(err)return callback(err);let lock2=locks[file2];if(!lock2)return callback(
Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQUIRED"}));lock2.updateTimeout&&clearTimeout(lock2.updateTimeout),lock2.released=!0,delete locks[file2],
removeLock(file2,options,callback)})}function check2(file,options,callback){options={stale:1e4,realpath:!0,fs,...options},options.stale=Math.max(options.stale||
0,2e3),resolveCanonicalPath(file,options,(err,file2)=>{if(err)return callback(err);options.fs.stat(getLockFile(file2,options),(err2,stat)=>err2?err2.code==="ENO\
ENT"?callback(null,!1):callback(err2):callback(null,!isLockStale(stat,options)))})}function getLocks(){return locks}onExit(()=>{for(let file in locks){let options=locks[file].
options;try{options.fs.rmdirSync(getLockFile(file,options))}catch{}}});module2.exports.lock=lock;module2.exports.unlock=unlock;module2.exports.check=check2;module2.
exports.getLocks=getLocks}});var require_adapter=__commonJS({"node_modules/.pnpm/proper-lockfile@4.1.2/node_modules/proper-lockfile/lib/adapter.js"(exports2,module2){"use strict";var fs=require_graceful_fs();
function createSyncFs(fs2){let methods=["mkdir","realpath","stat","rmdir","utimes"],newFs={...fs2};return methods.forEach(method=>{newFs[method]=(...args)=>{let callback=args.
pop(),ret;try{ret=fs2[`${method}Sync`](...args)}catch(err){return callback(err)}callback(null,ret)}}),newFs}function toPromise(method){return(...args)=>new Promise(
(resolve,reject)=>{args.push((err,result)=>{err?reject(err):resolve(result)}),method(...args)})}function toSync(method){return(...args)=>{let err,result;if(args.
push((_err,_result)=>{err=_err,result=_result}),method(...args),err)throw err;return result}}function toSyncOptions(options){if(options={...options},options.fs=
createSyncFs(options.fs||fs),typeof options.retries=="number"&&options.retries>0||options.retries&&typeof options.retries.retries=="number"&&options.retries.retries>
0)throw Object.assign(new Error("Cannot use retries with the sync api"),{code:"ESYNC"});return options}module2.exports={toPromise,toSync,toSyncOptions}}});var require_proper_lockfile=__commonJS({"node_modules/.pnpm/proper-lockfile@4.1.2/node_modules/proper-lockfile/index.js"(exports2,module2){"use strict";var lockfile=require_lockfile(),
{toPromise,toSync,toSyncOptions}=require_adapter();async function lock(file,options){let release=await toPromise(lockfile.lock)(file,options);return toPromise(release)}
function lockSync(file,options){let release=toSync(lockfile.lock)(file,toSyncOptions(options));return toSync(release)}function unlock(file,options){return toPromise(
lockfile.unlock)(file,options)}function unlockSync(file,options){return toSync(lockfile.unlock)(file,toSyncOptions(options))}function check2(file,options){return toPromise(
lockfile.check)(file,options)}function checkSync(file,options){return toSync(lockfile.check)(file,toSyncOptions(options))}module2.exports=lock;module2.exports.lock=
lock;module2.exports.unlock=unlock;module2.exports.lockSync=lockSync;module2.exports.unlockSync=unlockSync;module2.exports.check=check2;module2.exports.checkSync=
checkSync}});var store_exports={};__export(store_exports,{runProgram:()=>runProgram});module.exports=__toCommonJS(store_exports);var import_index=__toESM(require_commander(),1),{program,createCommand,createArgument,createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,
Command,Argument,Option,Help}=import_index.default;var version="1.0.0";var node_fs_default=require("node:fs");var UNTIDY=/^(?!\/)|\/\.{0,2}(?:\/|$)/;function withShortcuts(path){if(path.sep!=="/")return path;let ifTidy=parts=>{let joined=parts.join("/");return parts[0]&&
!UNTIDY.test(joined)?joined:void 0};return{...path,join:(...parts)=>ifTidy(parts)??path.join(...parts),resolve:(...parts)=>ifTidy(parts)??ifTidy(parts.slice(-1))??
path.resolve(...parts),relative:(from,to)=>ifTidy([to])&&from&&`${to}/`.startsWith(`${from}/`)?to.slice(from.length+1):path.relative(from,to)}}var node_path_default=withShortcuts(require("node:path"));var DejabugError=class extends Error{constructor(message,remedy,options){super(message,options);this.remedy=remedy}remedy;name="DejabugError"},UsageError=class extends DejabugError{name="\
UsageError"};function errorCode(error2){return error2 instanceof Error&&"code"in error2&&typeof error2.code=="string"?error2.code:void 0}function errorMessage(error2){
return error2 instanceof Error?error2.message:String(error2)}var NO_ACCESS="Check its permissions. Inside a sandbox, approve this command to run with write acce\
ss there.",REMEDIES=new Map([["ENOSPC","Free some disk space and try again."],["EDQUOT","Free some of your disk quota and try again."],["EACCES",NO_ACCESS],["EP\
ERM",NO_ACCESS],["EROFS",NO_ACCESS],["ENOENT","Check the path."],["EISDIR","Name a file, not a folder."],["ENOTDIR","A file stands where a folder is needed. Mov\
e it away, or name another path."],["EEXIST","A file stands where a folder is needed. Move it away, or name another path."]]);function asExpected(error2){if(error2 instanceof
DejabugError)return error2;let remedy=REMEDIES.get(errorCode(error2)??"");return remedy?new DejabugError(errorMessage(error2),remedy,{cause:error2}):void 0}function expectedOrThrow(error2){
let expected=asExpected(error2);if(expected)return expected;throw error2}var IS_WINDOWS=process.platform==="win32",IS_MACOS=process.platform==="darwin",NAMED_VARIABLES=/^(?:PATH|PATHEXT|COMSPEC|SYSTEMROOT|TEMP|TMP|PROGRAMFILES(?:\(X86\))?|LOCALAPPDATA|PYTHONPATH|NODE_OPTIONS)$/i;
function withUsualNames(env){if(!IS_WINDOWS)return env;let rename=name=>NAMED_VARIABLES.test(name)?name.toUpperCase():name;return Object.fromEntries(Object.entries(
env).map(([name,value])=>[rename(name),value]))}var HELD_MS=3e3,PAUSE_MS=25;function retryWhileHeld(step){for(let deadline=Date.now()+HELD_MS;;)try{return step()}catch(error2){if(!(IS_WINDOWS&&["EPERM","EACCE\
S","EBUSY","ENOTEMPTY"].includes(errorCode(error2)??""))||Date.now()>deadline)throw error2;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,PAUSE_MS)}}
function moveFile(from,to){retryWhileHeld(()=>node_fs_default.renameSync(from,to))}function removeFile(file){retryWhileHeld(()=>remove(file,!1))}function removeFolder(folder){
retryWhileHeld(()=>remove(folder,!0))}function discard(file){try{removeFolder(file)}catch{}}function remove(file,mayBeFolder){try{let stats=node_fs_default.lstatSync(
file,{throwIfNoEntry:!1});if(mayBeFolder&&stats?.isDirectory()){for(let name of node_fs_default.readdirSync(file))remove(node_path_default.join(file,name),!0);node_fs_default.
rmdirSync(file)}else stats&&node_fs_default.unlinkSync(file)}catch(error2){if(errorCode(error2)!=="ENOENT")throw error2}}function decodeText(bytes){let[first,second,third,fourth]=bytes,isLittleEndian=first===255&&second===254||first!==0&&second===0&&third!==0&&fourth===0,isBigEndian=first===
254&&second===255||first===0&&second!==0&&third===0&&fourth!==0,wide=isBigEndian?Buffer.from(bytes.subarray(0,bytes.length&-2)).swap16():bytes,text2=isLittleEndian||
isBigEndian?wide.toString("utf16le"):decodeNarrow(bytes);return text2.startsWith("\uFEFF")?text2.slice(1):text2}var WINDOWS_1252_EXTRAS="\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\
\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";function decodeNarrow(bytes){let text2=bytes.toString("utf8");return!text2.includes("\uFFFD")||/[\u0080-\uFFFC]/.
test(text2)||bytes.includes("\uFFFD")?text2:bytes.toString("latin1").replace(/[\u0080-\u009f]/g,char=>WINDOWS_1252_EXTRAS.charAt(char.charCodeAt(0)-128))}var ESCAPE_SEQUENCE=/(?:\u001b\[|\u009b)[0-?]{0,64}[ -/]{0,4}[@-~]|\u001b\][^\u0007\u001b\n]{0,2048}(?:\u0007|\u001b\\)|\u001b[(@-_]B?/g,
CONTROL=/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;function plainText(text2){return/[^ -~\n\t]/.test(text2)?text2.replace(ESCAPE_SEQUENCE,
"").replace(/\r\n?/g,`
`).replace(CONTROL,""):text2}function oneLine(text2,limit){let line=plainText(text2.slice(0,limit*8)).replace(/\s+/g," ").trim();return line.length<=limit?line:
`${line.slice(0,limit-1).replace(/[\ud800-\udbff]$/,"").trimEnd()}\u2026`}function wholeCharacters(text2){return text2.replace(/[\ud800-\udfff]/gu,"")}function cutMiddle(text2,limit){
if(text2.length<=limit)return text2;let half=Math.floor(limit/2);return wholeCharacters(`${text2.slice(0,half)}
[\u2026 ${text2.length-2*half} characters cut \u2026]
${text2.slice(-half)}`)}function plural(count,noun,nouns=`${noun}s`){return`${count} ${count===1?noun:nouns}`}function percent(share2){return`${Math.round(share2*100)}%`}function firstNames(names,limit){return names.slice(0,limit).join(", ")+(names.length>limit?` and ${names.length-limit} more`:"")}function writeAtomic(file,content,options={}){node_fs_default.mkdirSync(node_path_default.dirname(file),{recursive:!0});let temporary=node_path_default.join(node_path_default.
dirname(file),`.${randomSuffix(10)}.tmp`);try{let descriptor=node_fs_default.openSync(temporary,"wx",options.mode);try{node_fs_default.writeFileSync(descriptor,
content),options.durable&&node_fs_default.fsyncSync(descriptor)}finally{node_fs_default.closeSync(descriptor)}moveFile(temporary,file)}catch(error2){throw discard(
temporary),error2}}function appendJsonLine(file,value){node_fs_default.mkdirSync(node_path_default.dirname(file),{recursive:!0});let descriptor=node_fs_default.
openSync(file,"a+");try{let{size}=node_fs_default.fstatSync(descriptor),last=Buffer.from(`
`);size>0&&node_fs_default.readSync(descriptor,last,0,1,size-1),node_fs_default.writeFileSync(descriptor,`${last.toString()===`
`?"":`
`}${JSON.stringify(value)}
`)}finally{node_fs_default.closeSync(descriptor)}}function parseJson(text2){try{return text2?JSON.parse(text2):void 0}catch{return}}function readText(file){return statIfPresent(file)&&unlessMissing(()=>decodeText(
node_fs_default.readFileSync(file)))}function listFolder(folder){return(statIfPresent(folder)&&unlessMissing(()=>node_fs_default.readdirSync(folder)))??[]}function statIfPresent(file){
return unlessMissing(()=>node_fs_default.statSync(file,{throwIfNoEntry:!1}))}function isStream(file){let stats=statIfPresent(file);return stats!==void 0&&!stats.
isFile()&&!stats.isDirectory()}function unlessMissing(read){try{return read()}catch(error2){if(errorCode(error2)==="ENOENT"||errorCode(error2)==="ENOTDIR")return;
throw error2}}function randomSuffix(length){return Array.from({length},()=>Math.floor(Math.random()*36).toString(36)).join("")}function hash32(text2,seed=2166136261){let hash=seed;for(let index=0;index<text2.length;index++)hash=Math.imul(hash^text2.charCodeAt(index),16777619);return hash=
Math.imul(hash^hash>>>16,2246822507),(hash^hash>>>13)>>>0}function digest(text2){return[hash32(text2),hash32(text2,2654435769)].map(half=>half.toString(16).padStart(
8,"0")).join("")}var IGNORES_CASE=IS_WINDOWS||IS_MACOS;function asGitNames(name){return IS_MACOS?name.normalize("NFC"):name}function toSlashes(file){return file.replaceAll("\\","/")}function relativePath(from,to){return node_path_default.relative(from,to).replaceAll(node_path_default.
sep,"/")}function projectPath(root,file){let slashed=toSlashes(file);if(!node_path_default.isAbsolute(file))return node_path_default.posix.normalize(slashed);let asGiven=given=>given;
for(let resolve of IGNORES_CASE?[realPath,asGiven]:[asGiven,realPath]){let relative=node_path_default.relative(root,resolve(file));if(relative.split(node_path_default.
sep)[0]!==".."&&!node_path_default.isAbsolute(relative))return asGitNames(toSlashes(relative))}return slashed}function replaceFolder(text2,folder,replacement){return text2.
replaceAll(folder,(found,at)=>!folder.endsWith("/")&&/[\w.@+-]/.test(text2.charAt(at+found.length))||/[\w.)\]-]/.test(text2.charAt(at-1))?found:replacement)}function isInside(folder,file){
let[outer="",inner=""]=[folder,file].map(name=>IS_WINDOWS?name.replaceAll("/","\\").toLowerCase():name);return inner===outer||inner.startsWith(outer+node_path_default.
sep)}function realPath(file){try{return node_fs_default.realpathSync.native(file)}catch{let parent=node_path_default.dirname(file);return parent===file?file:node_path_default.
join(realPath(parent),node_path_default.basename(file))}}function findProject(context){let start=realPath(context.cwd),home=realPath(homeFolder(context)),root,configured;for(let folder=start;!(folder===home&&folder!==
start);folder=node_path_default.dirname(folder)){!root&&statIfPresent(node_path_default.join(folder,".claude"))&&(configured??=folder,statIfPresent(node_path_default.
join(folder,".claude","memory"))&&(root=folder));let git=readGitLayout(folder);if(git)return{root:root??rootInMainCheckout(start,git)??folder,git};if(folder===node_path_default.
dirname(folder))break}return{root:root??configured??start}}function topOf({root,git}){return git?.top??root}function inMainCheckout(folder,git){if(!(git.gitDir===
git.commonDir||node_path_default.basename(git.commonDir)!==".git"))return node_path_default.join(node_path_default.dirname(git.commonDir),node_path_default.relative(
git.top,folder))}function homeFolder(context){return context.env.HOME||context.env.USERPROFILE||context.cwd}function readGitLayout(top){let marker=node_path_default.
join(top,".git"),stats=statIfPresent(marker);if(!stats)return;if(stats.isDirectory())return statIfPresent(node_path_default.join(marker,"HEAD"))&&{top,gitDir:marker,
commonDir:marker};let pointer=/^gitdir: *(.+)/.exec(readText(marker)??"")?.[1];if(!pointer)return;let gitDir=node_path_default.resolve(top,pointer.trim());return{
top,gitDir,commonDir:node_path_default.resolve(gitDir,readText(node_path_default.join(gitDir,"commondir"))?.trim()??".")}}function rootInMainCheckout(start,git){
for(let folder=start;folder!==git.top;folder=node_path_default.dirname(folder)){let twin=inMainCheckout(folder,git);if(!twin)return;if(statIfPresent(node_path_default.
join(twin,".claude","memory")))return folder}}function expandHome(context,file){return file.replace(/^~(?=$|[\\/])/,()=>homeFolder(context))}function openMemory(context,options={}){let project=findProject(context),custom=options.path||context.env.CLAUDE_MEMORY_PATH;if(custom){let root2=node_path_default.
resolve(project.root,expandHome(context,custom));return{context,project,mode:"custom",root:root2,roots:[root2]}}if(options.shared??isSharedMode(context)){let[root2,
older]=[sharedStore(context),node_path_default.join(homeFolder(context),".claude-memory")];return{context,project,mode:"shared",root:root2,roots:[root2,older]}}
let nested=node_path_default.join(project.root,".claude","memory"),root=node_path_default.basename(project.root)===".claude"&&!node_fs_default.existsSync(nested)?
node_path_default.join(project.root,"memory"):nested,{git}=project;if(!git)return{context,project,mode:"local",root,roots:[root]};let mirror=node_path_default.join(
git.commonDir,"dejabug","memory",digest(node_path_default.relative(git.top,project.root))),main=inMainCheckout(root,git),isLinked=git.gitDir!==git.commonDir;return{
context,project,mode:"local",root,roots:[root,...main?[main]:[],mirror],...isLinked&&{mirror}}}function isInMainCheckout({root,mirror},file){return mirror!==void 0&&
!isInside(root,file)&&!isInside(mirror,file)}function sharedStore(context){return node_path_default.join(homeFolder(context),".claude-code-debugger")}var LOCAL_FOLDERS=[
".cache","drafts","runs","sessions"],DERIVED_FILES=["index.json","keyword-index.json","incidents.jsonl","MEMORY_SUMMARY.md",".*.tmp"];function localFolder(memory,name){
prepareStore(memory);let folder=node_path_default.join(memory.root,name);return node_fs_default.mkdirSync(folder,{recursive:!0}),folder}function prepareStore(memory){
let file=node_path_default.join(memory.root,".gitignore"),text2=readText(file)??"",present=text2.split(/\r?\n/),missing=[...LOCAL_FOLDERS.map(name=>`/${name}/`),
...DERIVED_FILES,...text2?[]:["/.gitignore"]].filter(line=>!present.includes(line));missing.length>0&&writeAtomic(file,`${text2.replace(/[^\n]$/,`$&
`)}${missing.join(`
`)}
`)}function isSharedMode({env}){let mode=env.CLAUDE_MEMORY_MODE?.trim().toLowerCase()||"local";if(mode==="local"||mode==="shared")return mode==="shared";throw new DejabugError(
`CLAUDE_MEMORY_MODE is "${mode}".`,'Set it to "local" or "shared", or unset it.')}var Command2=class _Command extends Command{createCommand(name){return new _Command(name)}parseOptions(args){let{operands,unknown:unknown2}=super.parseOptions(args);
return this.commands.length===0&&this.registeredArguments.some(({variadic})=>variadic)&&operands.length===0&&/\s/.test(unknown2[0]??"")&&operands.push(...unknown2.
splice(0,1)),{operands,unknown:unknown2}}examples(...lines){return this.addHelpText("after",`
Example:
${lines.map(line=>`  dejabug ${line}`).join(`
`)}`)}};function memoryOption(command,{context}){return command.option("--shared","use the memory that all your projects share"),()=>openMemory(context,{shared:command.
opts().shared})}function makeContext(facts){return{cli:`node ${quoteForShell(`${toSlashes(facts.packageRoot)}/dist/cli.js`)}`,warn(){},progress(){},...facts,env:withUsualNames(
facts.env)}}function quoteForShell(word){return/["$`!]|\\(?:[\\\n]|$)/.test(word)?`'${word.replaceAll("'","'\\''")}'`:`"${word}"`}function makeTerminal({packageRoot,isJson}){let progress=message=>process.stderr.write(`${plainText(message)}
`);return{context:makeContext({cwd:process.cwd(),env:process.env,packageRoot,progress,warn:message=>progress(`warning: ${message}`),...isInstalledOnPath()&&{cli:"\
dejabug"}}),isJson,draw,print(value,render){let text2=isJson?JSON.stringify(value,null,2):plainText(render());text2&&draw(`${text2}
`)}}}function reportExpected(error2,terminal){let expected=expectedOrThrow(error2);return terminal.context.progress(`error: ${expected.message}
${expected.remedy}`),terminal.print({status:"error",error:expected.message,remedy:expected.remedy},()=>""),expected instanceof UsageError?2:1}function draw(text2){
let rest=Buffer.from(text2);try{for(;rest.length>0&&!isStreaming;)rest=rest.subarray(node_fs_default.writeSync(1,rest))}catch(error2){if(errorCode(error2)==="EP\
IPE")return;if(errorCode(error2)!=="EAGAIN")throw error2;isStreaming=!0}rest.length!==0&&(process.stdout.listenerCount("error")===0&&process.stdout.on("error",ignoreEarlyExit),
process.stdout.write(rest))}var isStreaming=IS_WINDOWS;function ignoreEarlyExit(error2){if(errorCode(error2)!=="EPIPE")throw error2}function isInstalledOnPath(){
let{dir,base}=node_path_default.parse(process.argv[1]??"");return base==="dejabug"&&!dir.endsWith(".bin")&&(process.env.PATH??"").split(node_path_default.delimiter).
includes(dir)}var MAIN_COMMANDS="search run detail why fix assess debug-mode inspect apply verify review store mine status demo doctor".split(" "),makeProgram=groups=>async(args,packageRoot)=>{
let ownArgs=args.includes("--")?args.slice(0,args.indexOf("--")):args,terminal=makeTerminal({packageRoot,isJson:ownArgs.includes("--json")});try{await(await buildProgram(
groups,args,terminal)).parseAsync(args,{from:"user"})}catch(error2){process.exitCode=reportError(error2,terminal)}};async function buildProgram(groups,args,terminal){
let[first="--help"]=args,isShortHelp=(first==="help"||first.startsWith("-"))&&!args.includes("--all"),program2=new Command2("dejabug").description("Recall past \
bugs, investigate by hypothesis, prove the fix, remember the proof.").version(version).commandsGroup("Help:").helpCommand("help [command]","show a command's fla\
gs and an example").showHelpAfterError("(add --help for usage and an example)").configureHelp({subcommandTerm:command=>command.name()}).configureOutput({writeOut:terminal.
draw}).addHelpText("after",isShortHelp?`
These are the main commands. For all of them: dejabug help --all`:"").exitOverride(),commands=Object.entries(groups).flatMap(([group,loaders])=>Object.entries(loaders).
map(([name,load])=>({group,name,load}))),chosen=commands.filter(({name})=>name===first);for(let{group,name,load}of chosen.length>0?chosen:commands){let command=program2.
command(name,{hidden:isShortHelp&&!MAIN_COMMANDS.includes(name)});(await load())(command.helpGroup(`${group}:`),terminal)}return program2.commands.forEach(addJsonOption),
program2}function addJsonOption(command){command.option("--json","print one JSON value"),command.commands.forEach(addJsonOption)}function reportError(error2,terminal){
return error2 instanceof CommanderError?error2.exitCode===0?0:(terminal.print({status:"error",error:error2.message,remedy:"Add --help for usage."},()=>""),2):reportExpected(
error2,terminal)}function createScanner(text2,ignoreTrivia=!1){let len=text2.length,pos=0,value="",tokenOffset=0,token=16,lineNumber=0,lineStartOffset=0,tokenLineStartOffset=0,prevTokenLineStartOffset=0,
scanError=0;function scanHexDigits(count,exact){let digits=0,value2=0;for(;digits<count||!exact;){let ch=text2.charCodeAt(pos);if(ch>=48&&ch<=57)value2=value2*16+
ch-48;else if(ch>=65&&ch<=70)value2=value2*16+ch-65+10;else if(ch>=97&&ch<=102)value2=value2*16+ch-97+10;else break;pos++,digits++}return digits<count&&(value2=
-1),value2}function setPosition(newPosition){pos=newPosition,value="",tokenOffset=0,token=16,scanError=0}function scanNumber(){let start=pos;if(text2.charCodeAt(
pos)===48)pos++;else for(pos++;pos<text2.length&&isDigit(text2.charCodeAt(pos));)pos++;if(pos<text2.length&&text2.charCodeAt(pos)===46)if(pos++,pos<text2.length&&
isDigit(text2.charCodeAt(pos)))for(pos++;pos<text2.length&&isDigit(text2.charCodeAt(pos));)pos++;else return scanError=3,text2.substring(start,pos);let end=pos;
if(pos<text2.length&&(text2.charCodeAt(pos)===69||text2.charCodeAt(pos)===101))if(pos++,(pos<text2.length&&text2.charCodeAt(pos)===43||text2.charCodeAt(pos)===45)&&
pos++,pos<text2.length&&isDigit(text2.charCodeAt(pos))){for(pos++;pos<text2.length&&isDigit(text2.charCodeAt(pos));)pos++;end=pos}else scanError=3;return text2.
substring(start,end)}function scanString(){let result="",start=pos;for(;;){if(pos>=len){result+=text2.substring(start,pos),scanError=2;break}let ch=text2.charCodeAt(
pos);if(ch===34){result+=text2.substring(start,pos),pos++;break}if(ch===92){if(result+=text2.substring(start,pos),pos++,pos>=len){scanError=2;break}switch(text2.
charCodeAt(pos++)){case 34:result+='"';break;case 92:result+="\\";break;case 47:result+="/";break;case 98:result+="\b";break;case 102:result+="\f";break;case 110:
result+=`
`;break;case 114:result+="\r";break;case 116:result+="	";break;case 117:let ch3=scanHexDigits(4,!0);ch3>=0?result+=String.fromCharCode(ch3):scanError=4;break;default:
scanError=5}start=pos;continue}if(ch>=0&&ch<=31)if(isLineBreak(ch)){result+=text2.substring(start,pos),scanError=2;break}else scanError=6;pos++}return result}function scanNext(){
if(value="",scanError=0,tokenOffset=pos,lineStartOffset=lineNumber,prevTokenLineStartOffset=tokenLineStartOffset,pos>=len)return tokenOffset=len,token=17;let code=text2.
charCodeAt(pos);if(isWhiteSpace(code)){do pos++,value+=String.fromCharCode(code),code=text2.charCodeAt(pos);while(isWhiteSpace(code));return token=15}if(isLineBreak(
code))return pos++,value+=String.fromCharCode(code),code===13&&text2.charCodeAt(pos)===10&&(pos++,value+=`
`),lineNumber++,tokenLineStartOffset=pos,token=14;switch(code){case 123:return pos++,token=1;case 125:return pos++,token=2;case 91:return pos++,token=3;case 93:
return pos++,token=4;case 58:return pos++,token=6;case 44:return pos++,token=5;case 34:return pos++,value=scanString(),token=10;case 47:let start=pos-1;if(text2.
charCodeAt(pos+1)===47){for(pos+=2;pos<len&&!isLineBreak(text2.charCodeAt(pos));)pos++;return value=text2.substring(start,pos),token=12}if(text2.charCodeAt(pos+
1)===42){pos+=2;let safeLength=len-1,commentClosed=!1;for(;pos<safeLength;){let ch=text2.charCodeAt(pos);if(ch===42&&text2.charCodeAt(pos+1)===47){pos+=2,commentClosed=
!0;break}pos++,isLineBreak(ch)&&(ch===13&&text2.charCodeAt(pos)===10&&pos++,lineNumber++,tokenLineStartOffset=pos)}return commentClosed||(pos++,scanError=1),value=
text2.substring(start,pos),token=13}return value+=String.fromCharCode(code),pos++,token=16;case 45:if(value+=String.fromCharCode(code),pos++,pos===len||!isDigit(
text2.charCodeAt(pos)))return token=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return value+=scanNumber(),token=11;default:
for(;pos<len&&isUnknownContentCharacter(code);)pos++,code=text2.charCodeAt(pos);if(tokenOffset!==pos){switch(value=text2.substring(tokenOffset,pos),value){case"\
true":return token=8;case"false":return token=9;case"null":return token=7}return token=16}return value+=String.fromCharCode(code),pos++,token=16}}function isUnknownContentCharacter(code){
if(isWhiteSpace(code)||isLineBreak(code))return!1;switch(code){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function scanNextNonTrivia(){
let result;do result=scanNext();while(result>=12&&result<=15);return result}return{setPosition,getPosition:()=>pos,scan:ignoreTrivia?scanNextNonTrivia:scanNext,
getToken:()=>token,getTokenValue:()=>value,getTokenOffset:()=>tokenOffset,getTokenLength:()=>pos-tokenOffset,getTokenStartLine:()=>lineStartOffset,getTokenStartCharacter:()=>tokenOffset-
prevTokenLineStartOffset,getTokenError:()=>scanError}}function isWhiteSpace(ch){return ch===32||ch===9}function isLineBreak(ch){return ch===10||ch===13}function isDigit(ch){
return ch>=48&&ch<=57}var CharacterCodes;(function(CharacterCodes2){CharacterCodes2[CharacterCodes2.lineFeed=10]="lineFeed",CharacterCodes2[CharacterCodes2.carriageReturn=
13]="carriageReturn",CharacterCodes2[CharacterCodes2.space=32]="space",CharacterCodes2[CharacterCodes2._0=48]="_0",CharacterCodes2[CharacterCodes2._1=49]="_1",CharacterCodes2[CharacterCodes2.
_2=50]="_2",CharacterCodes2[CharacterCodes2._3=51]="_3",CharacterCodes2[CharacterCodes2._4=52]="_4",CharacterCodes2[CharacterCodes2._5=53]="_5",CharacterCodes2[CharacterCodes2.
_6=54]="_6",CharacterCodes2[CharacterCodes2._7=55]="_7",CharacterCodes2[CharacterCodes2._8=56]="_8",CharacterCodes2[CharacterCodes2._9=57]="_9",CharacterCodes2[CharacterCodes2.
a=97]="a",CharacterCodes2[CharacterCodes2.b=98]="b",CharacterCodes2[CharacterCodes2.c=99]="c",CharacterCodes2[CharacterCodes2.d=100]="d",CharacterCodes2[CharacterCodes2.
e=101]="e",CharacterCodes2[CharacterCodes2.f=102]="f",CharacterCodes2[CharacterCodes2.g=103]="g",CharacterCodes2[CharacterCodes2.h=104]="h",CharacterCodes2[CharacterCodes2.
i=105]="i",CharacterCodes2[CharacterCodes2.j=106]="j",CharacterCodes2[CharacterCodes2.k=107]="k",CharacterCodes2[CharacterCodes2.l=108]="l",CharacterCodes2[CharacterCodes2.
m=109]="m",CharacterCodes2[CharacterCodes2.n=110]="n",CharacterCodes2[CharacterCodes2.o=111]="o",CharacterCodes2[CharacterCodes2.p=112]="p",CharacterCodes2[CharacterCodes2.
q=113]="q",CharacterCodes2[CharacterCodes2.r=114]="r",CharacterCodes2[CharacterCodes2.s=115]="s",CharacterCodes2[CharacterCodes2.t=116]="t",CharacterCodes2[CharacterCodes2.
u=117]="u",CharacterCodes2[CharacterCodes2.v=118]="v",CharacterCodes2[CharacterCodes2.w=119]="w",CharacterCodes2[CharacterCodes2.x=120]="x",CharacterCodes2[CharacterCodes2.
y=121]="y",CharacterCodes2[CharacterCodes2.z=122]="z",CharacterCodes2[CharacterCodes2.A=65]="A",CharacterCodes2[CharacterCodes2.B=66]="B",CharacterCodes2[CharacterCodes2.
C=67]="C",CharacterCodes2[CharacterCodes2.D=68]="D",CharacterCodes2[CharacterCodes2.E=69]="E",CharacterCodes2[CharacterCodes2.F=70]="F",CharacterCodes2[CharacterCodes2.
G=71]="G",CharacterCodes2[CharacterCodes2.H=72]="H",CharacterCodes2[CharacterCodes2.I=73]="I",CharacterCodes2[CharacterCodes2.J=74]="J",CharacterCodes2[CharacterCodes2.
K=75]="K",CharacterCodes2[CharacterCodes2.L=76]="L",CharacterCodes2[CharacterCodes2.M=77]="M",CharacterCodes2[CharacterCodes2.N=78]="N",CharacterCodes2[CharacterCodes2.
O=79]="O",CharacterCodes2[CharacterCodes2.P=80]="P",CharacterCodes2[CharacterCodes2.Q=81]="Q",CharacterCodes2[CharacterCodes2.R=82]="R",CharacterCodes2[CharacterCodes2.
S=83]="S",CharacterCodes2[CharacterCodes2.T=84]="T",CharacterCodes2[CharacterCodes2.U=85]="U",CharacterCodes2[CharacterCodes2.V=86]="V",CharacterCodes2[CharacterCodes2.
W=87]="W",CharacterCodes2[CharacterCodes2.X=88]="X",CharacterCodes2[CharacterCodes2.Y=89]="Y",CharacterCodes2[CharacterCodes2.Z=90]="Z",CharacterCodes2[CharacterCodes2.
asterisk=42]="asterisk",CharacterCodes2[CharacterCodes2.backslash=92]="backslash",CharacterCodes2[CharacterCodes2.closeBrace=125]="closeBrace",CharacterCodes2[CharacterCodes2.
closeBracket=93]="closeBracket",CharacterCodes2[CharacterCodes2.colon=58]="colon",CharacterCodes2[CharacterCodes2.comma=44]="comma",CharacterCodes2[CharacterCodes2.
dot=46]="dot",CharacterCodes2[CharacterCodes2.doubleQuote=34]="doubleQuote",CharacterCodes2[CharacterCodes2.minus=45]="minus",CharacterCodes2[CharacterCodes2.openBrace=
123]="openBrace",CharacterCodes2[CharacterCodes2.openBracket=91]="openBracket",CharacterCodes2[CharacterCodes2.plus=43]="plus",CharacterCodes2[CharacterCodes2.slash=
47]="slash",CharacterCodes2[CharacterCodes2.formFeed=12]="formFeed",CharacterCodes2[CharacterCodes2.tab=9]="tab"})(CharacterCodes||(CharacterCodes={}));var cachedSpaces=new Array(20).fill(0).map((_,index)=>" ".repeat(index)),maxCachedValues=200,cachedBreakLinesWithSpaces={" ":{"\n":new Array(maxCachedValues).fill(
0).map((_,index)=>`
`+" ".repeat(index)),"\r":new Array(maxCachedValues).fill(0).map((_,index)=>"\r"+" ".repeat(index)),"\r\n":new Array(maxCachedValues).fill(0).map((_,index)=>`\r
`+" ".repeat(index))},"	":{"\n":new Array(maxCachedValues).fill(0).map((_,index)=>`
`+"	".repeat(index)),"\r":new Array(maxCachedValues).fill(0).map((_,index)=>"\r"+"	".repeat(index)),"\r\n":new Array(maxCachedValues).fill(0).map((_,index)=>`\r
`+"	".repeat(index))}};var ParseOptions;(function(ParseOptions2){ParseOptions2.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions={}));function parse(text2,errors=[],options=ParseOptions.DEFAULT){let currentProperty=null,currentParent=[],previousParents=[];function onValue(value){Array.isArray(
currentParent)?currentParent.push(value):currentProperty!==null&&(currentParent[currentProperty]=value)}return visit(text2,{onObjectBegin:()=>{let object2={};onValue(
object2),previousParents.push(currentParent),currentParent=object2,currentProperty=null},onObjectProperty:name=>{currentProperty=name},onObjectEnd:()=>{currentParent=
previousParents.pop()},onArrayBegin:()=>{let array2=[];onValue(array2),previousParents.push(currentParent),currentParent=array2,currentProperty=null},onArrayEnd:()=>{
currentParent=previousParents.pop()},onLiteralValue:onValue,onError:(error2,offset,length)=>{errors.push({error:error2,offset,length})}},options),currentParent[0]}function visit(text2,visitor,options=ParseOptions.DEFAULT){let _scanner=createScanner(text2,!1),_jsonPath=[],suppressedCallbacks=0;function toNoArgVisit(visitFunction){
return visitFunction?()=>suppressedCallbacks===0&&visitFunction(_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter()):
()=>!0}function toOneArgVisit(visitFunction){return visitFunction?arg=>suppressedCallbacks===0&&visitFunction(arg,_scanner.getTokenOffset(),_scanner.getTokenLength(),
_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter()):()=>!0}function toOneArgVisitWithPath(visitFunction){return visitFunction?arg=>suppressedCallbacks===
0&&visitFunction(arg,_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter(),()=>_jsonPath.slice()):()=>!0}
function toBeginVisit(visitFunction){return visitFunction?()=>{suppressedCallbacks>0?suppressedCallbacks++:visitFunction(_scanner.getTokenOffset(),_scanner.getTokenLength(),
_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter(),()=>_jsonPath.slice())===!1&&(suppressedCallbacks=1)}:()=>!0}function toEndVisit(visitFunction){return visitFunction?
()=>{suppressedCallbacks>0&&suppressedCallbacks--,suppressedCallbacks===0&&visitFunction(_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),
_scanner.getTokenStartCharacter())}:()=>!0}let onObjectBegin=toBeginVisit(visitor.onObjectBegin),onObjectProperty=toOneArgVisitWithPath(visitor.onObjectProperty),
onObjectEnd=toEndVisit(visitor.onObjectEnd),onArrayBegin=toBeginVisit(visitor.onArrayBegin),onArrayEnd=toEndVisit(visitor.onArrayEnd),onLiteralValue=toOneArgVisitWithPath(
visitor.onLiteralValue),onSeparator=toOneArgVisit(visitor.onSeparator),onComment=toNoArgVisit(visitor.onComment),onError=toOneArgVisit(visitor.onError),disallowComments=options&&
options.disallowComments,allowTrailingComma=options&&options.allowTrailingComma;function scanNext(){for(;;){let token=_scanner.scan();switch(_scanner.getTokenError()){case 4:
handleError(14);break;case 5:handleError(15);break;case 3:handleError(13);break;case 1:disallowComments||handleError(11);break;case 2:handleError(12);break;case 6:
handleError(16);break}switch(token){case 12:case 13:disallowComments?handleError(10):onComment();break;case 16:handleError(1);break;case 15:case 14:break;default:
return token}}}function handleError(error2,skipUntilAfter=[],skipUntil=[]){if(onError(error2),skipUntilAfter.length+skipUntil.length>0){let token=_scanner.getToken();
for(;token!==17;){if(skipUntilAfter.indexOf(token)!==-1){scanNext();break}else if(skipUntil.indexOf(token)!==-1)break;token=scanNext()}}}function parseString(isValue){
let value=_scanner.getTokenValue();return isValue?onLiteralValue(value):(onObjectProperty(value),_jsonPath.push(value)),scanNext(),!0}function parseLiteral(){switch(_scanner.
getToken()){case 11:let tokenValue=_scanner.getTokenValue(),value=Number(tokenValue);isNaN(value)&&(handleError(2),value=0),onLiteralValue(value);break;case 7:onLiteralValue(
null);break;case 8:onLiteralValue(!0);break;case 9:onLiteralValue(!1);break;default:return!1}return scanNext(),!0}function parseProperty(){return _scanner.getToken()!==
10?(handleError(3,[],[2,5]),!1):(parseString(!1),_scanner.getToken()===6?(onSeparator(":"),scanNext(),parseValue()||handleError(4,[],[2,5])):handleError(5,[],[2,
5]),_jsonPath.pop(),!0)}function parseObject(){onObjectBegin(),scanNext();let needsComma=!1;for(;_scanner.getToken()!==2&&_scanner.getToken()!==17;){if(_scanner.
getToken()===5){if(needsComma||handleError(4,[],[]),onSeparator(","),scanNext(),_scanner.getToken()===2&&allowTrailingComma)break}else needsComma&&handleError(6,
[],[]);parseProperty()||handleError(4,[],[2,5]),needsComma=!0}return onObjectEnd(),_scanner.getToken()!==2?handleError(7,[2],[]):scanNext(),!0}function parseArray(){
onArrayBegin(),scanNext();let isFirstElement=!0,needsComma=!1;for(;_scanner.getToken()!==4&&_scanner.getToken()!==17;){if(_scanner.getToken()===5){if(needsComma||
handleError(4,[],[]),onSeparator(","),scanNext(),_scanner.getToken()===4&&allowTrailingComma)break}else needsComma&&handleError(6,[],[]);isFirstElement?(_jsonPath.
push(0),isFirstElement=!1):_jsonPath[_jsonPath.length-1]++,parseValue()||handleError(4,[],[4,5]),needsComma=!0}return onArrayEnd(),isFirstElement||_jsonPath.pop(),
_scanner.getToken()!==4?handleError(8,[4],[]):scanNext(),!0}function parseValue(){switch(_scanner.getToken()){case 3:return parseArray();case 1:return parseObject();case 10:
return parseString(!0);default:return parseLiteral()}}return scanNext(),_scanner.getToken()===17?options.allowEmptyContent?!0:(handleError(4,[],[]),!1):parseValue()?
(_scanner.getToken()!==17&&handleError(9,[],[]),!0):(handleError(4,[],[]),!1)}var ScanError;(function(ScanError2){ScanError2[ScanError2.None=0]="None",ScanError2[ScanError2.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",ScanError2[ScanError2.
UnexpectedEndOfString=2]="UnexpectedEndOfString",ScanError2[ScanError2.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",ScanError2[ScanError2.InvalidUnicode=4]=
"InvalidUnicode",ScanError2[ScanError2.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",ScanError2[ScanError2.InvalidCharacter=6]="InvalidCharacter"})(ScanError||
(ScanError={}));var SyntaxKind;(function(SyntaxKind2){SyntaxKind2[SyntaxKind2.OpenBraceToken=1]="OpenBraceToken",SyntaxKind2[SyntaxKind2.CloseBraceToken=2]="Clo\
seBraceToken",SyntaxKind2[SyntaxKind2.OpenBracketToken=3]="OpenBracketToken",SyntaxKind2[SyntaxKind2.CloseBracketToken=4]="CloseBracketToken",SyntaxKind2[SyntaxKind2.
CommaToken=5]="CommaToken",SyntaxKind2[SyntaxKind2.ColonToken=6]="ColonToken",SyntaxKind2[SyntaxKind2.NullKeyword=7]="NullKeyword",SyntaxKind2[SyntaxKind2.TrueKeyword=
8]="TrueKeyword",SyntaxKind2[SyntaxKind2.FalseKeyword=9]="FalseKeyword",SyntaxKind2[SyntaxKind2.StringLiteral=10]="StringLiteral",SyntaxKind2[SyntaxKind2.NumericLiteral=
11]="NumericLiteral",SyntaxKind2[SyntaxKind2.LineCommentTrivia=12]="LineCommentTrivia",SyntaxKind2[SyntaxKind2.BlockCommentTrivia=13]="BlockCommentTrivia",SyntaxKind2[SyntaxKind2.
LineBreakTrivia=14]="LineBreakTrivia",SyntaxKind2[SyntaxKind2.Trivia=15]="Trivia",SyntaxKind2[SyntaxKind2.Unknown=16]="Unknown",SyntaxKind2[SyntaxKind2.EOF=17]=
"EOF"})(SyntaxKind||(SyntaxKind={}));var parse2=parse;var ParseErrorCode;(function(ParseErrorCode2){ParseErrorCode2[ParseErrorCode2.InvalidSymbol=1]="InvalidSymbol",ParseErrorCode2[ParseErrorCode2.InvalidNumberFormat=
2]="InvalidNumberFormat",ParseErrorCode2[ParseErrorCode2.PropertyNameExpected=3]="PropertyNameExpected",ParseErrorCode2[ParseErrorCode2.ValueExpected=4]="ValueE\
xpected",ParseErrorCode2[ParseErrorCode2.ColonExpected=5]="ColonExpected",ParseErrorCode2[ParseErrorCode2.CommaExpected=6]="CommaExpected",ParseErrorCode2[ParseErrorCode2.
CloseBraceExpected=7]="CloseBraceExpected",ParseErrorCode2[ParseErrorCode2.CloseBracketExpected=8]="CloseBracketExpected",ParseErrorCode2[ParseErrorCode2.EndOfFileExpected=
9]="EndOfFileExpected",ParseErrorCode2[ParseErrorCode2.InvalidCommentToken=10]="InvalidCommentToken",ParseErrorCode2[ParseErrorCode2.UnexpectedEndOfComment=11]=
"UnexpectedEndOfComment",ParseErrorCode2[ParseErrorCode2.UnexpectedEndOfString=12]="UnexpectedEndOfString",ParseErrorCode2[ParseErrorCode2.UnexpectedEndOfNumber=
13]="UnexpectedEndOfNumber",ParseErrorCode2[ParseErrorCode2.InvalidUnicode=14]="InvalidUnicode",ParseErrorCode2[ParseErrorCode2.InvalidEscapeCharacter=15]="Inva\
lidEscapeCharacter",ParseErrorCode2[ParseErrorCode2.InvalidCharacter=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode={}));function printParseErrorCode(code){
switch(code){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"Colo\
nExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"In\
validCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnic\
ode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function getEnumValues(entries){let numericValues=Object.values(entries).filter(v=>typeof v=="number");return Object.entries(entries).filter(([k,_])=>numericValues.
indexOf(+k)===-1).map(([_,v])=>v)}function joinValues(array2,separator="|"){return array2.map(val=>stringifyPrimitive(val)).join(separator)}function jsonStringifyReplacer(_,value){
return typeof value=="bigint"?value.toString():value}var Cached=class{constructor(getter){this._getter=getter,this._value=void 0}get value(){let getter=this._getter;
return getter!==void 0&&(this._value=getter(),this._getter=void 0),this._value}};function cached(getter){return new Cached(getter)}function cleanRegex(source){let start=source.startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;return source.slice(start,end)}function assignProp(target,prop,value){Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};function isObject(data){return typeof data=="object"&&data!==null&&!Array.
isArray(data)}function isPlainObject(o){if(isObject(o)===!1)return!1;let ctor=o.constructor;if(ctor===void 0||typeof ctor!="function")return!0;let prot=ctor.prototype;return!(isObject(
prot)===!1||Object.prototype.hasOwnProperty.call(prot,"isPrototypeOf")===!1)}function shallowClone(o){return isPlainObject(o)?{...o}:Array.isArray(o)?[...o]:o instanceof
Map?new Map(o):o instanceof Set?new Set(o):o}var propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.def);return(!def||
params?.parent)&&(cl._zod.parent=inst),cl}function normalizeParams(_params){let params=_params;if(!params)return{};if(typeof params=="string")return{error:()=>params};
if(params?.message!==void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");params.error=params.message}return delete params.
message,typeof params.error=="string"?{...params,error:()=>params.error}:params}function stringifyPrimitive(value){return typeof value=="bigint"?value.toString()+"n":typeof value=="string"?`"${value}"`:`${value}`}function optionalKeys(shape){
return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="optional")}function aborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){
if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function prefixIssues(path,issues){return issues.
map(iss=>{var _a2;return(_a2=iss).path??(_a2.path=[]),iss.path.unshift(path),iss})}function unwrapMessage(message){return typeof message=="string"?message:message?.
message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??[]){let d=ch._zod.def;if(!/_(length|size)$|_equals$/.test(d.check))break;let max=d.maximum??
d.length??d.size;max>=0&&caps.push([max,ch])}return caps}function attachSchema(issues,start,inst){var _a2;for(let i=start;i<issues.length;i++)(_a2=issues[i]).schema??
(_a2.schema=inst)}function finalizeIssue(iss,ctx,config2){var _a2;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.has("$ZodCheck")?(_a2=iss).
schema??(_a2.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.schema?._zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(
iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(
config2.localeError?.(iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k==="__proto__"||(full[k]=
iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&(full.input=iss.input),full}function parsedType(data){let t=typeof data;switch(t){case"number":return Number.isNaN(data)?"nan":"number";case"object":{if(data===null)return"null";if(Array.isArray(
data))return"array";let obj=data;if(obj&&Object.getPrototypeOf(obj)!==Object.prototype&&"constructor"in obj&&obj.constructor)return obj.constructor.name}}return t}function members(proto,table){for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.defineProperty(proto,key,{...desc,enumerable:!1}):
defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),
value}function hide(inst,key,value){return own(inst,key,value,!1)}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){return this==null?fn:own(this,key,fn.bind(this))},set(value){own(this,
key,value)}})}function claim(inst,sentinel){let proto=Object.getPrototypeOf(inst);return sentinel in proto?void 0:proto}var installing,broke=!1,breaker={configurable:!0,
get(){broke=!0}};function defineLazyInternal(inst,key,compute){let proto=Object.getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;
return}installing=inst._zod,Object.defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(
this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,value}catch(err){throw delete this[key],
broke=broke||outer,err}},set(value){Object.defineProperty(this,key,{configurable:!0,writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(
inst,key);proto&&Object.defineProperty(proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(
this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,key,{configurable:!0,writable:!0,enumerable,
value})}})}var _a;var _zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(Definition){let E=_E;if(E){let saved=E.stackTraceLimit;if(typeof saved==
"number"){try{E.stackTraceLimit=0}catch{return _E=null,new Definition}try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name,initializer2,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,initialized=protoMembers&&
new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.value=new Internals(def);try{Object.defineProperty(inst,"_z\
od",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.add(name),initializer2(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst.
_zod.constr.prototype,up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own2;initialized.has(target)||(initialized.add(target),members(
target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.
Parent??Object;class Definition extends Parent{}Object.defineProperty(Definition,"name",{value:name});function _(def){let inst=params?.Parent?newError(Definition):
this;init(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)fn();inst._zod.deferred=void 0}let pp=globalThis.__zod_globalConfig?.postProcessor;
return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof
params.Parent?!0:inst?._zod?.traits?.has(name)}),Object.defineProperty(_,"name",{value:name}),_}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},$ZodEncodeError=class extends Error{constructor(name){
super(`Encountered unidirectional transform during encode: ${name}`),this.name="ZodEncodeError"}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});
var globalConfig=globalThis.__zod_globalConfig;function config(newConfig){return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}function _getMessage(){let internals=this._zod;return internals.message??(internals.message=JSON.stringify(internals.def,jsonStringifyReplacer,2)),internals.message}
function _setMessage(value){this._zod.message=value}var _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},
_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.value=def,Object.defineProperty(inst,
"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",_messageDesc);let proto=Object.getPrototypeOf(inst);_installedToString.has(proto)||
(_installedToString.add(proto),Object.defineProperty(proto,"toString",{configurable:!0,enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(
this,"toString",{value,configurable:!0,writable:!0}),value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0})}}))},$ZodError=$constructor(
"$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});var _parse=_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof
Promise)throw new $ZodAsyncError;if(result.issues.length){let e=new(_params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(
e,_params?.callee??fn),e}return result.value};return fn},parse3=_parse($ZodRealError),_parseAsync=_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{
..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise&&(result=await result),result.issues.length){let e=new(params?.
Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,params?.callee??fn),e}return result.value};return fn},parseAsync=_parseAsync(
$ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof
Promise)throw new $ZodAsyncError;return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse($ZodRealError);
function failure(Err,issues,ctx){let error2;return{success:!1,get error(){return error2||(error2=new Err(issues.map(iss=>finalizeIssue(iss,ctx,config()))),issues=
void 0,ctx=void 0),error2},set error(e){error2=e,issues=void 0,ctx=void 0}}}var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:
{async:!0},result=schema._zod.run({value,issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,
ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync($ZodRealError);var anyString=/^[\s\S]{0,}$/;var number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{var _a2;inst._zod??(inst._zod={}),inst._zod.def=def,(_a2=inst._zod).onattach??(_a2.onattach=[])});var numericOriginMap={number:"number",bigint:"bigint",object:"date"},$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.
value];inst._zod.check=payload=>{(def.inclusive?payload.value<=def.value:payload.value<def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??
origin,code:"too_big",maximum:typeof def.value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),
$ZodCheckGreaterThan=$constructor("$ZodCheckGreaterThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.value];inst._zod.check=payload=>{
(def.inclusive?payload.value>=def.value:payload.value>def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin,code:"too_small",minimum:typeof def.
value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}});var $ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a2,_b;$ZodCheck.init(inst,def),def.pattern?(_a2=inst._zod).check??(_a2.check=payload=>{
def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push({origin:"string",code:"invalid_format",format:def.format,input:payload.value,...def.
pattern?{pattern:def.pattern.toString()}:{},inst,continue:!def.abort})}):(_b=inst._zod).check??(_b.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",
(inst,def)=>{$ZodCheckStringFormat.init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push({origin:"\
string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),inst,continue:!def.abort})}});var version2={major:4,minor:6,patch:7};var $ZodType=$constructor("$ZodType",(inst,def)=>{var _a2;inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||{},inst._zod.version=version2;let defChecks=inst.
_zod.def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn of ch._zod.
onattach)fn(inst);if(checks.length===0)(_a2=inst._zod).deferred??(_a2.deferred=[]),inst._zod.deferred?.push(()=>{inst._zod.run=inst._zod.parse});else{let runChecks=(payload,checks2,ctx)=>{
if(payload.memo)return payload;let isAborted=aborted(payload),asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(payload)||!ch._zod.def.
when(payload))continue}else if(isAborted)continue;let currLen=payload.issues.length,_=ch._zod.check(payload);if(_ instanceof Promise&&ctx?.async===!1)throw new $ZodAsyncError;
if(asyncResult||_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{await _,payload.issues.length!==currLen&&(attachSchema(payload.
issues,currLen,inst),isAborted||(isAborted=aborted(payload,currLen)))});else{if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,inst),
isAborted||(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{if(aborted(
canary))return canary.aborted=!0,canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError;
return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)
return inst._zod.parse(payload,ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof
Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst._zod.parse(payload,ctx);if(result instanceof
Promise){if(ctx.async===!1)throw new $ZodAsyncError;return result.then(result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~stan\
dard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?{issues:r.
issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};async function validateAsync(inst,value){let ctx={async:!0};return toStandardResult(await inst.
_zod.run({value,issues:[]},ctx),ctx)}function standardProps(inst){return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},ctx);if(!(r instanceof
Promise))return toStandardResult(r,ctx)}catch{}return validateAsync(inst,value)},vendor:"zod",version:1}}var $ZodString=$constructor("$ZodString",(inst,def)=>{$ZodType.
init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)try{payload.value=String(payload.value)}catch{}return typeof payload.
value=="string"||payload.issues.push({expected:"string",code:"invalid_type",input:payload.value,inst}),payload}});var $ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=number,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.
value=Number(payload.value)}catch{}let input=payload.value;if(typeof input=="number"&&!Number.isNaN(input)&&Number.isFinite(input))return payload;let received=typeof input==
"number"?Number.isNaN(input)?"NaN":Number.isFinite(input)?void 0:String(input):void 0;return payload.issues.push({expected:"number",code:"invalid_type",input,inst,
...received?{received}:{}}),payload}});var $ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.
value=!!payload.value}catch{}let input=payload.value;return typeof input=="boolean"||payload.issues.push({expected:"boolean",code:"invalid_type",input,inst}),payload}});var $ZodUnknown=$constructor("$ZodUnknown",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=payload=>payload}),$ZodNever=$constructor("$ZodNever",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.parse=(payload,_ctx)=>(payload.issues.push({expected:"never",code:"invalid_type",input:payload.value,inst}),payload)});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(c=>c[0])),parse4=inst._zod.parse;inst._zod.
parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&
ch._zod.def.when(payload)){let start=payload.issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,inst),
payload}}return parse4(payload,ctx)}}var arraySize=input=>Array.isArray(input)?input.length:-1;function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(...prefixIssues(index,result.issues)),final.value[index]=result.value}var $ZodArray=$constructor(
"$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!Array.
isArray(input))return payload.issues.push({expected:"array",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(inst,payload,Array(input.length),
ctx):Array(input.length);let proms=[],abortEarly=ctx?.abortEarly;for(let i=0;i<input.length;i++){let item=input[i],result=def.element._zod.run({value:item,issues:[]},
ctx);if(result instanceof Promise)proms.push(result.then(result2=>handleArrayResult(result2,payload,i)));else if(handleArrayResult(result,payload,i),abortEarly&&
result.issues.length!==0&&aborted(result))break}return proms.length?Promise.all(proms).then(()=>payload):payload},capSize(inst,arraySize)});function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent=key in input,isOptionalOut=optout==="optional";if(!(!isPresent&&isOptionalOut&&optin==="optional")){if(result.issues.length){if(optin!==void 0&&isOptionalOut&&
!isPresent)return;final.issues.push(...prefixIssues(key,result.issues))}if(!isPresent&&optin===void 0){result.issues.length||final.issues.push({code:"invalid_ty\
pe",expected:"nonoptional",input:void 0,path:[key]});return}result.value===void 0?(isPresent||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.
value[key]=result.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(def){let keys=Object.keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(def.shape),symbolKeys=ownSymbols.
length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(
`Invalid element at key "${String(k)}": expected a Zod schema`);let okeys=optionalKeys(def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.
length,optionalKeys:new Set(okeys)}}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){let unrecognized=[],keySet=def.keySet,_catchall=def.catchall.
_zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.optout,seen=0;for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,
seen))break;seen=payload.issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);continue}if(t==="never"){unrecognized.
push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,
optout))):handlePropertyResult(r,payload,key,input,optin,optout)}return unrecognized.length&&payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,
inst,continue:!0}),proms.length?Promise.all(proms).then(()=>payload):payload}var $ZodObject=$constructor("$ZodObject",(inst,def)=>{$ZodType.init(inst,def);let desc=Object.
getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){let get=()=>{let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),
get.raw=newSh,newSh};get.raw=sh,Object.defineProperty(def,"shape",{get})}let _normalized=cached(()=>normalizeDef(def));defineLazyInternal(inst,"propValues",zod=>{
let shape=zod.def.shape,propValues={};for(let key in shape){let field2=shape[key]._zod;if(field2.values){Object.prototype.hasOwnProperty.call(propValues,key)||assignProp(
propValues,key,new Set);for(let v of field2.values)propValues[key].add(v);field2.optin!==void 0&&propValues[key].add(void 0)}}return propValues});let isObject2=isObject,
catchall=def.catchall,value,memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=_normalized.value);let input=payload.value;
if(!isObject2(input))return payload.issues.push({expected:"object",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(inst,payload,{},ctx):{};
let proms=[],shape=value.shape,abortEarly=ctx?.abortEarly,seen=payload.issues.length;for(let key of value.allKeys){if(abortEarly&&payload.issues.length!==seen){
if(aborted(payload,seen))break;seen=payload.issues.length}if(key==="__proto__")continue;let el=shape[key],optin=el._zod.optin,optout=el._zod.optout,r=el._zod.run(
{value:input[key],issues:[]},ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,
key,input,optin,optout)}return catchall?handleCatchall(proms,input,payload,ctx,_normalized.value,inst,abortEarly===!0):proms.length?Promise.all(proms).then(()=>payload):
payload}});var $ZodRecord=$constructor("$ZodRecord",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{
let input=payload.value;if(!isPlainObject(input))return payload.issues.push({expected:"record",code:"invalid_type",input,inst}),payload;let proms=[],values=def.
keyType._zod.values;if(values&&!def.partial){payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let recordKeys=new Set;for(let key of values)if(typeof key=="\
string"||typeof key=="number"||typeof key=="symbol"){if(recordKeys.add(typeof key=="number"?key.toString():key),key==="__proto__")continue;let keyResult=def.keyType.
_zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(keyResult.issues.
length){payload.issues.push({code:"invalid_key",origin:"record",issues:keyResult.issues.map(iss=>finalizeIssue(iss,ctx,config())),input:key,path:[key],inst});continue}
let outKey=keyResult.value;if(outKey==="__proto__")continue;let result=def.valueType._zod.run({value:input[key],issues:[]},ctx);result instanceof Promise?proms.
push(result.then(result2=>{result2.issues.length&&payload.issues.push(...prefixIssues(key,result2.issues)),payload.value[outKey]=result2.value})):(result.issues.
length&&payload.issues.push(...prefixIssues(key,result.issues)),payload.value[outKey]=result.value)}let unrecognized;for(let key in input)if(!recordKeys.has(key))
if(def.mode==="loose"){if(key==="__proto__")continue;payload.value[key]=input[key]}else unrecognized=unrecognized??[],unrecognized.push(key);unrecognized&&unrecognized.
length>0&&payload.issues.push({code:"unrecognized_keys",input,inst,keys:unrecognized,continue:!0})}else{payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let unrecognized;
for(let key of Reflect.ownKeys(input)){if(key==="__proto__"||!Object.prototype.propertyIsEnumerable.call(input,key))continue;let keyResult=def.keyType._zod.run(
{value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof key=="string"&&number.
test(key)&&keyResult.issues.length){let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},ctx);if(retryResult instanceof Promise)throw new Error("A\
sync schemas not supported in object keys currently");retryResult.issues.length===0&&(keyResult=retryResult)}if(keyResult.issues.length){def.mode==="loose"?payload.
value[key]=input[key]:values?(unrecognized=unrecognized??[],unrecognized.push(key)):payload.issues.push({code:"invalid_key",origin:"record",issues:keyResult.issues.
map(iss=>finalizeIssue(iss,ctx,config())),input:key,path:[key],inst});continue}let outKey=keyResult.value;if(outKey==="__proto__")continue;let result=def.valueType.
_zod.run({value:input[key],issues:[]},ctx);result instanceof Promise?proms.push(result.then(result2=>{result2.issues.length&&payload.issues.push(...prefixIssues(
key,result2.issues)),payload.value[outKey]=result2.value})):(result.issues.length&&payload.issues.push(...prefixIssues(key,result.issues)),payload.value[outKey]=
result.value)}unrecognized&&unrecognized.length>0&&payload.issues.push({code:"unrecognized_keys",input,inst,keys:unrecognized,continue:!0})}return proms.length?
Promise.all(proms).then(()=>payload):payload}});var $ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(values);inst._zod.values=valuesSet,
defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).filter(k=>propertyKeyTypes.has(typeof k));return new RegExp(patternValues.
length?`^(${patternValues.map(o=>escapeRegex(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.
has(input)||payload.issues.push({code:"invalid_value",values,input,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",(inst,def)=>{$ZodType.init(inst,def);
let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pattern",zod=>{let vals=zod.def.values;return new RegExp(vals.length?`^(${vals.map(
o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;
return values.has(input)||payload.issues.push({code:"invalid_value",values:def.values,input,inst}),payload}});var $ZodTransform=$constructor("$ZodTransform",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="optional",globalConfig.memoizer?.guard(inst),inst._zod.parse=
(payload,ctx)=>{if(ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.name);let _out=def.transform(payload.value,payload);if(ctx.async)return(_out instanceof
Promise?_out:Promise.resolve(_out)).then(output2=>(payload.value=output2,payload));if(_out instanceof Promise)throw new $ZodAsyncError;return payload.value=_out,
payload}});function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.value,payload}var $ZodOptional=$constructor("$Z\
odOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),inst._zod.
optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(
inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);return result instanceof
Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(payload,result)}return def.innerType._zod.run(payload,ctx)}});var $ZodNullable=$constructor("$ZodNullable",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),defineLazyInternal(
inst,"optout",zod=>zod.def.innerType._zod.optout),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?new RegExp(`\
^(${cleanRegex(pattern.source)}|null)$`):void 0}),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values?new Set([...zod.def.innerType._zod.values,
null]):void 0),inst._zod.parse=(payload,ctx)=>payload.value===null?payload:def.innerType._zod.run(payload,ctx)}),$ZodDefault=$constructor("$ZodDefault",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.optin="defaulted",defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>{if(ctx.
direction==="backward")return def.innerType._zod.run(payload,ctx);if(payload.value===void 0)return payload.value=def.defaultValue,payload;let result=def.innerType.
_zod.run(payload,ctx);return result instanceof Promise?result.then(result2=>handleDefaultResult(result2,def)):handleDefaultResult(result,def)}});function handleDefaultResult(payload,def){
return payload.value===void 0&&(payload.value=def.defaultValue),payload}var $ZodPrefault=$constructor("$ZodPrefault",(inst,def)=>{$ZodType.init(inst,def),inst._zod.
optin="defaulted",defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>(ctx.direction==="backward"||payload.value===
void 0&&(payload.value=def.defaultValue),def.innerType._zod.run(payload,ctx))});var $ZodPipe=$constructor("$ZodPipe",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"values",zod=>zod.def.in._zod.values),defineLazyInternal(inst,
"optin",zod=>zod.def.in._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.def.out._zod.optout),defineLazyInternal(inst,"propValues",zod=>zod.def.in._zod.propValues),
inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward"){let right=def.out._zod.run(payload,ctx);return right instanceof Promise?right.then(right2=>handlePipeResult(
right2,def.in,ctx)):handlePipeResult(right,def.in,ctx)}let left=def.in._zod.run(payload,ctx);return left instanceof Promise?left.then(left2=>handlePipeResult(left2,
def.out,ctx)):handlePipeResult(left,def.out,ctx)}});function handlePipeResult(left,next,ctx){return left.issues.some(iss=>iss.code!=="unrecognized_keys")?(left.
aborted=!0,left):next._zod.run({value:left.value,issues:left.issues},ctx)}var error=()=>{let Sizable={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"\
to have"},map:{unit:"entries",verb:"to have"}};function getSizing(origin){return Sizable[origin]??null}let FormatDictionary={regex:"input",email:"email address",
url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"\
credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},TypeDictionary={nan:"NaN"};function getTypeName(type,input){return type==="number"&&typeof input==
"number"&&!Number.isFinite(input)?String(input):TypeDictionary[type]??type}return issue2=>{switch(issue2.code){case"invalid_type":{let expected=getTypeName(issue2.
expected),receivedType=parsedType(issue2.input),received=getTypeName(receivedType,issue2.input);return`Invalid input: expected ${expected}, received ${received}`}case"\
invalid_value":return issue2.values.length===1?`Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`:`Invalid option: expected one of ${joinValues(issue2.
values,"|")}`;case"too_big":{let adj=issue2.exact?"exactly ":issue2.inclusive?"<=":"<",sizing=getSizing(issue2.origin);return sizing?`Too big: expected ${issue2.
origin??"value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit??"elements"}`:`Too big: expected ${issue2.origin??"value"} to be ${adj}${issue2.maximum.
toString()}`}case"too_small":{let adj=issue2.exact?"exactly ":issue2.inclusive?">=":">",sizing=getSizing(issue2.origin);return sizing?`Too small: expected ${issue2.
origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`:`Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`}case"invalid_\
format":{let _issue=issue2;return _issue.format==="starts_with"?`Invalid string: must start with "${_issue.prefix}"`:_issue.format==="ends_with"?`Invalid string\
: must end with "${_issue.suffix}"`:_issue.format==="includes"?`Invalid string: must include "${_issue.includes}"`:_issue.format==="regex"?`Invalid string: must\
 match pattern ${_issue.pattern}`:`Invalid ${FormatDictionary[_issue.format]??issue2.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of\
 ${issue2.divisor}`;case"unrecognized_keys":return`Unrecognized key${issue2.keys.length>1?"s":""}: ${joinValues(issue2.keys,", ")}`;case"invalid_key":return`Inv\
alid key in ${issue2.origin}`;case"invalid_union":return issue2.options&&Array.isArray(issue2.options)&&issue2.options.length>0?`Invalid discriminator value. Ex\
pected ${issue2.options.map(o=>`'${o}'`).join(" | ")}`:issue2.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":
return`Invalid value in ${issue2.origin}`;default:return"Invalid input"}}};function en_default(){return{localeError:error()}}function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(snapshotChecks({type:"string",...normalizeParams(
params)}))}function _number(Class,params){return new Class(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}function _boolean(Class,params){return new Class({type:"boolean",...normalizeParams(params)})}function _unknown(Class){return new Class({type:"unknown"})}function _never(Class,params){return new Class({type:"never",...normalizeParams(params)})}function _lte(value,params){return new $ZodCheckLessThan({check:"less_than",...normalizeParams(params),value,inclusive:!0})}function _gte(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!0})}function _regex(pattern,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),pattern})}var ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(inst,def),inst.def=def,
inst.type=def.type},{get with(){return this.check},set with(value){own(this,"with",value)},parse(data,params){return parse3(this,data,params,{callee:this.parse})},
parseAsync(data,params){return parseAsync(this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(this,data,params)},safeParseAsync(data,params){
return safeParseAsync(this,data,params)},check(...checks){let def=this.def;return this.clone({...def,checks:[...def.checks??[],...checks.map(ch=>typeof ch=="fun\
ction"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){return clone(this,_def,params)},brand(){return this},register(reg,meta2){
return reg.add(this,meta2),this},apply(fn,...args){return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor("ZodMiniString",(inst,def)=>{$ZodString.
init(inst,def),ZodMiniType.init(inst,def)});function string2(params){return _string(ZodMiniString,params)}var ZodMiniNumber=$constructor("ZodMiniNumber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});function number2(params){return _number(ZodMiniNumber,
params)}var ZodMiniBoolean=$constructor("ZodMiniBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});function boolean2(params){return _boolean(
ZodMiniBoolean,params)}var ZodMiniUnknown=$constructor("ZodMiniUnknown",(inst,def)=>{$ZodUnknown.init(inst,def),ZodMiniType.init(inst,def)});function unknown(){return _unknown(ZodMiniUnknown)}
var ZodMiniNever=$constructor("ZodMiniNever",(inst,def)=>{$ZodNever.init(inst,def),ZodMiniType.init(inst,def)});function never(params){return _never(ZodMiniNever,
params)}var ZodMiniArray=$constructor("ZodMiniArray",(inst,def)=>{$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});function array(element,params){return new ZodMiniArray(
{type:"array",element,...normalizeParams(params)})}var ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(inst,"shape",self=>self._zod.def.
shape,!1)});function object(shape,params){let def={type:"object",shape:shape??{},...normalizeParams(params)};return new ZodMiniObject(def)}function strictObject(shape,params){
return new ZodMiniObject({type:"object",shape,catchall:never(),...normalizeParams(params)})}function looseObject(shape,params){return new ZodMiniObject({type:"o\
bject",shape,catchall:unknown(),...normalizeParams(params)})}var ZodMiniRecord=$constructor("ZodMiniRecord",(inst,def)=>{$ZodRecord.init(inst,def),ZodMiniType.init(inst,def)});function record(keyType,valueType,params){return!valueType||
!valueType._zod?new ZodMiniRecord({type:"record",keyType:string2(),valueType:keyType,...normalizeParams(valueType)}):new ZodMiniRecord({type:"record",keyType,valueType,
...normalizeParams(params)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=[...inst._zod.values]});function _enum(values,params){
let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[v,v])):values;return new ZodMiniEnum({type:"enum",entries,...normalizeParams(params)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});function literal(value,params){return new ZodMiniLiteral(
{type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}var ZodMiniTransform=$constructor("ZodMiniTransform",(inst,def)=>{$ZodTransform.init(inst,def),ZodMiniType.init(inst,def)});function transform(fn){return new ZodMiniTransform(
{type:"transform",transform:fn})}var ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});function optional(innerType){
return new ZodMiniOptional({type:"optional",innerType})}var ZodMiniNullable=$constructor("ZodMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)});function nullable(innerType){return new ZodMiniNullable(
{type:"nullable",innerType})}var ZodMiniDefault=$constructor("ZodMiniDefault",(inst,def)=>{$ZodDefault.init(inst,def),ZodMiniType.init(inst,def)});function _default(innerType,defaultValue){
return new ZodMiniDefault({type:"default",innerType,get defaultValue(){return typeof defaultValue=="function"?defaultValue():shallowClone(defaultValue)}})}var ZodMiniPrefault=$constructor(
"ZodMiniPrefault",(inst,def)=>{$ZodPrefault.init(inst,def),ZodMiniType.init(inst,def)});function prefault(innerType,defaultValue){return new ZodMiniPrefault({type:"\
prefault",innerType,get defaultValue(){return typeof defaultValue=="function"?defaultValue():shallowClone(defaultValue)}})}var ZodMiniPipe=$constructor("ZodMiniPipe",(inst,def)=>{$ZodPipe.init(inst,def),ZodMiniType.init(inst,def)});function pipe(in_,out){return new ZodMiniPipe({type:"\
pipe",in:in_,out})}var GUARD_MODES=["off","warn","strict"];var{localeError}=en_default();function check(schema,value){let result=safeParse(schema,value,{error:localeError});return result.success?{ok:!0,value:result.data}:
{ok:!1,problem:result.error.issues.map(({path,message})=>path.length?`${path.join(".")}: ${message}`:message).slice(0,5).join("; ")}}function parseWith(schema,value,about){
let result=check(schema,value);if(result.ok)return result.value;throw new DejabugError(`${about.source} is not valid: ${result.problem}.`,about.remedy)}var SECTIONS=["worktree","suite","agents","debug_mode"];var fileSchema=strictObject({version:optional(literal(1)),guard:optional(_enum(GUARD_MODES)),...Object.fromEntries(SECTIONS.map(section2=>[section2,optional(unknown())]))});function parseJsonc(text2,source){let errors=[],value;try{value=parse2(text2.replace(/^```\w*\r?$/gm,""),errors,{allowTrailingComma:!0})}catch{throw new DejabugError(
`${source} is nested too deeply to read.`,"Flatten it and try again.")}let[first]=errors;if(!first)return value;let line=text2.slice(0,first.offset).split(`
`).length,problem=printParseErrorCode(first.error).replace(/\B[A-Z]/g," $&").toLowerCase();throw new DejabugError(`${source} is not valid JSON: ${problem} on li\
ne ${line}.`,"Mend that line and try again.")}function parseRecords(text2,source){let remedy='Give JSON such as {"symptom": "\u2026", "root_cause": "\u2026", "fix": "\u2026"}. Nothing was stored.';if(text2.
trim()==="")throw new DejabugError(`${source} is empty.`,remedy);return[parseJson(text2)??parseLines(text2,source)??parseJsonc(text2,source)].flat().map((value,position)=>{
if(typeof value=="object"&&value!==null&&!Array.isArray(value))return value;throw new DejabugError(`${source}: item ${position+1} is not a JSON object.`,remedy)})}
function parseLines(text2,source){let lines=text2.split(/\r\n?|\n/).map(line=>line.trim().replace(/^(?:\/\/|#|```).*|,$/,""));if(parseJson(lines.find(line=>line!==
""))!==void 0)return lines.flatMap((line,position)=>{let value=line===""?[]:parseJson(line);if(value!==void 0)return value;throw new DejabugError(`${source} is \
not valid JSON on line ${position+1}.`,"Mend that line and try again. Nothing was stored.")})}function standingOf(incident){return incident.proof?"proven":incident.verification.status}var STANDING_WORDS={proven:"proven",verified:"reported verified",partial:"\
partly verified",unverified:"unverified"},isStatedCategory=category=>!/^(?:general|unknown|)$/.test(category);function titleOf(symptom){return/\S.*/.exec(symptom)?.[0].
trimEnd()??""}var REDACTED="[REDACTED]";function isReference(value){return REFERENCE.test(value)}var REFERENCE=/^(?:\$[{(]|\$[A-Za-z_:]+$|\$[A-Z_\d]+$|#?\{|<|%[\w(]+[%)]|%[sv]|\[REDACTED|[*.\u2026]+$|process\.env|os\.environ)/,
SHORTEST_GENERATED=15;function looksGenerated(value){return value.length<SHORTEST_GENERATED||!/^[\w+/=.~%|:-]+$/.test(value)||!/[a-z]/i.test(value)?!1:(value.match(
/[a-z]\d+(?=[a-z])/gi)?.length??0)>=3?!0:(value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g)??[]).filter(isPronounceable).join("").length*2<value.replace(/[\W_]/g,
"").length}function isPronounceable(word){return/[aeiouy]/i.test(word)&&!/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouypct]|^[a-f]+$/i.test(word)}var SECRET_WORD="pass(?:word|wd|phrase)|[_-]pass|[_-]pwd|secret(?:[_-]?key(?:[_-]?base)?)?|token|credentials?|(?:api|access|private|auth|account|signing|encrypt\
ion|license|master|subscription)[_-]?key",NAME=new RegExp(`(?<word>${SECRET_WORD}|pass|pwd?|key|auth|creds|salt|session(?:[_-]?id)?|sid)(?:_?\\d\\d?|[_-]?(?:value\
|data|prod|production|live|dev|test|staging|base64|b64|hex|old|new))?(?![\\w-])`,"gi"),LINK={assigns:[/\??: ?&?[\w'.[\]<>| ]{1,30}\?? = /,/(?: string|\[\d{0,4}\]) = /,
/,?[\s+-]{1,60}["']?value["']? ?[:=] ?/,/: [|>]-?\r?\n[+-]?[ \t]{1,40}/,/[ \t]{0,40}(?::=|=>|(?:\?\??|\|\|)=|:(?!:)|=(?![=~]))[ \t]{0,40}/,/>(?=[^<\s]{1,500}<\/)/],
suggests:[/(?<=["']), ?/,/\)? ?(?:\|\||\?\?|or|[=!]==?) ?/,/\(/,/(?: is| was)?[ \t]{1,40}/]},either=patterns=>patterns.map(({source})=>source).join("|"),VALUE=new RegExp(
`(?<close>\\\\?["'\`]\\]?)?(?:(?<assigns>${either(LINK.assigns)})|${either(LINK.suggests)})(?:(?:[bru@]{1,2}|(?:\\[\\]byte|Buffer\\.from|String::from|Some|SecretSt\
r)\\()?(?<quote>\\\\?(?:"""|["'\`]))(?<quoted>[^\\n]{1,2000}?)(?<!\\\\)\\k<quote>|(?<bare>(?:[^\\s"'\`,;<\\\\]|\\\\(?![nr"'])){1,2000}))`,"dy");function redactNamedValues(text2){
let[clean,copied]=["",0];for(let{0:ending,index,groups}of text2.matchAll(NAME)){if(index<copied)continue;VALUE.lastIndex=index+ending.length;let match=VALUE.exec(
text2),{close,assigns,quoted,bare}=match?.groups??{},[start,end]=match?.indices?.groups?.quoted??match?.indices?.groups?.bare??[];if(start===void 0||end===void 0)
continue;let name=(/[\w.-]*$/.exec(text2.slice(Math.max(0,index-LONGEST_NAME),index))?.[0]??"")+groups?.word,value=quoted??bare??"",link=assigns??(close&&quoted&&
/^[A-Z\d_]+_[A-Z]+$/.test(name)?",":void 0);isSecret({name,link,value,isQuoted:quoted!==void 0,after:text2.slice(end,end+1)})&&(clean+=text2.slice(copied,start)+
REDACTED,copied=end)}return clean+text2.slice(copied)}var LONGEST_NAME=40;function isSecret({name,link,value,isQuoted,after}){if(isReference(value)||value.includes(
REDACTED)||HARMLESS_NAME.test(name))return!1;let bare=value.replace(/[.)}\]]+$/,"");if(!isQuoted&&CODE.test(value))return!1;let isGenerated=looksGenerated(bare)&&
!PATH.test(bare)&&(isQuoted||!DOTTED_NAME.test(bare));if(!SURE_NAME.test(name)||link===void 0){if(/^(?:\w+\.)*key$/i.test(name)&&(link===void 0||/^[\da-f-]+$/.test(
bare)))return!1;let mayBeTyped=SURE_NAME.test(name)?isQuoted:link!==void 0&&/token$|credentials?$/i.test(name);return isGenerated||mayBeTyped&&LETTERS_AND_DIGITS.
test(bare)}return isGenerated?!0:NOT_A_SECRET.test(bare)||namesASecret(value,name)?!1:isQuoted?!0:value.length<4||PATH.test(value)?!1:link===">"||link==="="&&name===
name.toUpperCase()||!IDENTIFIER.test(value)?!0:(link==="="?after!==",":/^(?::\s|.*value)/s.test(link)&&/^\r?\n?$/.test(after))&&/^[a-z]{6,}[!?]*$/.test(value)&&
!/pass|pw|secret|token|key|cred|auth|value/.test(value)}var SURE_NAME=/pass(?:word|wd|phrase)$|(?:^|[_.-]|require|db|smtp|user)(?:pass|pwd?)$|secret(?:[_-]?key(?:[_-]?base)?)?$|(?:api|access|private|auth|account|signing|encryption|license|master|subscription)[_-]?key$|(?:api|access|auth|bearer|bot|refresh|session|private|github|gitlab|npm|slack|vault)[_-]?token$/i,
HARMLESS_NAME=/(?:pub(?:lic|lishable)?|cache|primary|foreign|idempotency|partition|sort)[_-]?key$|^(?:OLD)?PWD$/i,LETTERS_AND_DIGITS=/^(?=.*\d)(?=.*[a-z])[\w!@#$%-]{8,}$/i,
NOT_A_SECRET=/^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|number|boolean|required|optional|missing|invalid|inherit|hidden|redacted|\W*)$/i,CODE=/^[\w.$?!:&*@]+[([{]|^[&*@:$][A-Za-z_][A-Za-z_.:]*\W*$|^[([]|^\d+[Ln]\W*$/,
IDENTIFIER=/^[!A-Za-z_$]{1,40}(?:(?:[?!]?\.|::|->)[\w$]+)*[.:)}\]>!?]*$/,DOTTED_NAME=/^[A-Za-z_$]+(?:\.[A-Za-z_$]\w{0,24})+$/,PATH=/^(?:[.~]{0,2}\/[a-z]{3,}[/.]|\w+:\/\/)|\.(?:pem|key|json|txt|crt)$/;
function namesASecret(value,name){let letters=text2=>text2.toLowerCase().replace(/[\W_]/g,"");return letters(name).includes(letters(value))||/^[A-Z_]+_(?:PASSWORD|SECRET|TOKEN|KEY|USER|HOST|NAME|URL)$/.
test(value)||value.includes(" ")&&/pass|secret|token|key|required|invalid|must|^[\s+,.)]/i.test(value)}var PREFIXES=`sk- gh[pousr]_ github_pat_ gl(?:pat|cbt|dt|ffct|ft|imt|agent|oas|ptt|rt|soat)- GR1348941 glc_ glsa_
  xox[abeoprs][-.] xapp- whsec_ npm_ hf_ api_org_ lsv2_ do[opr]_v1_ shp(?:at|ca|pa|ss)_ sntry[su]_ pypi- rubygems_
  CLOJARS_ dckr_pat_ AIza ya29\\. GOCSPX- SG\\. ops_ A3- AGE-SECRET-KEY- p8e- LTAI AKCp cmVmd ATATT3 ABSK
  bedrock-api-key- dp\\.(?:pt|st|sa|ct)\\. duffel_ dt0c01\\. EZ[AT]K EAA[ACM] FLWSECK[_-] fo1_ fm[12][ar]?_ fio-u- HRKU-
  ico- s-s4t2 lin_api_ NRAK- NRII- ntn_ sha256~ pplx- pscale_ PMAK- pnu_ pul- rdme_ tk-us- xkeysib- sm_[aps]at_ shippo_
  sgp_ sq[uap]_ sq0(?:atp|csp)- hv[bsr]\\. tskey- figd_ gsk_ vc[aikpr]_ cf(?:k|ut|at)_ dnkey- tfp_ eyJrIjoi ZXlK`,FORMS=[/[sr]k_(?:live|test|prod)_\w{10,}/,/(?:A3T[A-Z\d]|AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/,
/xox[abeoprs]-\d[\w-]{8,}/,/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,/(?:SK|dapi|key-)[\da-fA-F]{32}\b/,/[\da-f]{32}-us\d\d?\b/,/pat[A-Za-z\d]{14}\.[\da-f]{64}/,/[ps]at\.[\w-]{22}\.\w{24}\.\w{20}/,
/[\w~.]{3}\dQ~[\w~.-]{31,34}/,/\w{14}\.atlasv1\.[\w=-]{60,}/,/v1\.0-[\da-f]{24}-[\da-f]{146}/,/4b1d[A-Za-z\d]{38}\b/,/\d{15,16}[|%][\w-]{27,40}/,/\w{2,8}_\w{5,30}\.\w{4,6}\.acc[_-][\w-]{10,32}\.[\w+/=-]{30,}/,
/API-[A-Z\d]{26}\b/,/\w{6}_\w{29}_mmk\b/,/(?:bot)?\d{8,12}:AA[\w-]{33}/],IN_URL=/(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/webhookb2\/)[\w/@+-]{16,}|(:\/\/)(?:[\da-f]{32,64}(?=@)|\w{20,80}(?=:x-oauth-basic@))/g,
PREFIXED=new RegExp(`(?<![\\w-])(?:${PREFIXES.split(/\s+/).join("|")})([\\w+/.=-]{15,}[\\w+/=-])`,"g"),EXACT=new RegExp(`(?<![\\w-])(?:${FORMS.map(({source})=>source).
join("|")})`,"g");function redactTokens(text2){return text2.replace(EXACT,REDACTED).replace(PREFIXED,(match,body)=>isTokenBody(body)?REDACTED:match).replace(IN_URL,
`$1$2${REDACTED}`)}function isTokenBody(body){return looksGenerated(body)||body.split(/[\W_]/).some(piece=>piece.length>=8&&!WORDS.test(piece))}var WORDS=/^(?:[a-z]{0,20}(?:[A-Z][a-z]{2,}|\d{1,3}[a-z]{3,})*|[A-Z]{1,20})\d*$/,
KEY_GAP=240,KEY_START=/-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g,KEY_PART=/(-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----)|[A-Za-z\d+/]{16,}={0,2}/g;
function redactPrivateKeys(text2){let[clean,copied]=["",0];for(let{0:marker,index:start}of text2.matchAll(KEY_START)){let bodyStart=start+marker.length,end=start<
copied?bodyStart:endOfKey(text2,bodyStart);end!==bodyStart&&(clean+=text2.slice(copied,start)+REDACTED,copied=end)}return(clean+text2.slice(copied)).replace(/[A-Za-z\d+/]{60,}={0,2}/g,
run=>isKeyLine(run)?REDACTED:run)}function endOfKey(text2,bodyStart){for(let end=bodyStart;;){let next=[...text2.slice(end,end+KEY_GAP).matchAll(KEY_PART)].find(
([part,endMarker])=>endMarker||isKeyLine(part));if(!next||next[1]&&end===bodyStart||(end+=next.index+next[0].length,next[1]))return end}}function isKeyLine(run){
return run.replace(/[^A-Z]/g,"").length*5>=run.length}function redact(text2){return RULES.reduce((clean,[sign,apply])=>sign.test(clean)?apply(clean):clean,text2)}function redactDeep(value){return JSON.parse(JSON.stringify(
value),(key,inner)=>typeof inner!="string"?inner:inner&&isSecretMember(key,inner)?REDACTED:redact(wholeCharacters(inner)))}function isSecretMember(name,value){return isSecretName(
name)&&!EMPTY.test(value)&&!(/token$/i.test(name)&&PARSER_TOKEN.test(value))}var EMPTY=/^(?:undefined|null|None|true|false|True|False|''|""|\{\}|\[\])$/,PARSER_TOKEN=/^(?:[<[(]|\{(?:[ "']|\w+:)|[\w.]{1,80} ?[({]|b?["'`](?!\S{10}))/;
function isSecretName(name){return SECRET_NAME.test(name)}var SECRET_NAME=new RegExp(`(?:${SECRET_WORD}|authorization|cookies?)$`,"i"),URL_PASSWORD=/(:\/\/[^\s:/@[]{0,200}:)(?!\d{1,5}[/?]|[\\/])([^\s"'<>]{0,300}[^\s"'<>/])(?=@)/g,
DSN_PASSWORD=/((?<![\w.-])[\w.-]{1,60}:|jdbc:oracle:\w{1,10}:\w{1,60}\/)([^\s"'`]{1,200})(?=@(?:tcp|unix)\(|@\/\/)/g,URL_PARAMETER=new RegExp(`([?&#;](?:[\\w.-]{\
0,40}(?:${SECRET_WORD}|signature)|pwd|(?:key|sig|auth|jwt|session(?:_?id)?)(?==[^\\s&#;"']{10})|code(?==[\\w.%-]{16}))=)([^\\s&#;"'<>)\\\\]+)`,"gi"),HEADER=/(authorization\\?["']?\]?[ \t]{0,4}(?:=>|[:=]|(?<=["']),)[ \t]{0,4}\[?\\?["'`]?(?:(?:bearer|basic|token|digest|negotiate|apikey) )?)([^\s"'`\\]+)/gi,
COOKIE=/(cookie\\?["']?(?::|(?<=["']),)[ \t]{0,4}(?:\[\s{0,40})?\\?["']?)([\w.-]{1,80}=[^\n"'\\]+)/gi,SCHEME_TOKEN=/(\b(?:Bearer|Basic) )([\w.~+/=-]{12,})/g,LONG_FLAG=new RegExp(
`(--[\\w-]{0,30}(?:${SECRET_WORD})[ =]["']?)(?!-)([^\\s"'\`]{4,})`,"gi"),SHORT_FLAG=new RegExp(`(\\b(?:${[["curl",`(?:-u|--user)[ =]?["']?[\\w.@-]{0,80}:`],["(?\
:mysql|mariadb)\\w{0,10}","-p"],["sshpass|(?:docker|podman|az|registry) login|mongo(?:sh|dump|restore)?","-p ?"],["redis-cli","-a "],["sqlcmd|bcp","-P ?"],["lda\
p\\w{3,7}","-w "]].map(([program2,flag2])=>`(?:${program2})(?: [^\\n|;&]{0,200}?)? ${flag2}`).join("|")})["']?)(?!-)([^\\s"'\`]{3,})`,"g"),KUBERNETES_DATA=/^[+ -]?[ \t]{0,20}(?:data|stringData):\r?\n(?:[+ -]?[ \t]{2,20}[\w.-]{1,80}: .*\n?)+/gm,
hide2=(pattern,isSecret2=value=>!isReference(value))=>text2=>text2.replace(pattern,(match,start,value)=>isSecret2(value)?start+REDACTED:match),RULES=[[/PRIVATE KEY/,
redactPrivateKeys],[/[\w+/.~-]{18}/,redactTokens],[/:\/\//,hide2(URL_PASSWORD)],[/@(?:tcp|unix|\/\/)/,hide2(DSN_PASSWORD)],[/[?&#;][\w.-]{1,60}=/,hide2(URL_PARAMETER)],
[/authorization/i,hide2(HEADER,isHeaderSecret)],[/cookie/i,hide2(COOKIE)],[/Bearer |Basic /,hide2(SCHEME_TOKEN,value=>/[\d+=]/.test(value))],[/--\w/,hide2(LONG_FLAG)],
[/ -[-upaPw]/,hide2(SHORT_FLAG)],[/kind: Secret\b/,text2=>text2.replace(KUBERNETES_DATA,hide2(/(: )(.+)/g))],[/pass|pw|secret|token|cred|key|auth|salt|session|sid/i,
redactNamedValues]];function isHeaderSecret(value){return value.length>=6&&!isReference(value)&&!/^(?:[A-Za-z][a-z]+(?:[A-Z_-][a-z]+){0,3}[.,;:)]*|[A-Z_-]+|[a-z]+(?:\.\w+)+[,;)]*|[\w.]+\(.*|\[.*)$/.
test(value)}function valueAt(holder,key){return typeof holder=="object"&&holder!==null?Reflect.get(holder,key):void 0}function textAt(holder,key){let value=valueAt(holder,key);
return typeof value=="string"?value:""}function listAt(holder,key){let value=valueAt(holder,key);return Array.isArray(value)?value:[]}function roleOf(path,hints){let packageFolder2=hints?.packageFolder??"",file=path.startsWith(packageFolder2)?path.slice(packageFolder2.length):path,name=file.slice(
file.lastIndexOf("/")+1);if(SETTING.test(name)||SETTING_FOLDER.test(file)||EXPECTED.test(file))return"setting";let checker=CHECKER_SETTING.exec(name)?.[1];return checker&&
hints?.words.has(checker)?"setting":hints?.testFiles.has(path)||isCode(name)&&TEST_FILE.test(name)?"test":TEST_FOLDER.test(file)||OUTER_TEST_FOLDER.test(file)?isCode(
name)?"test":"fixture":PRODUCT_FOLDER.test(file)?"source":OUTER_FIXTURE.test(file)&&!isCode(name)?"fixture":hints?.words.has("make")&&hints.paths.has(path)&&/^(?:tests?|check)$/.
test(name)?"setting":hints?.paths.has(path)&&CHECK_SCRIPT.test(name)&&(isCode(name)||!name.includes("."))||isCode(name)&&OUTER_TEST_FILE.test(name)?"test":"sour\
ce"}function isTestFile(file){let role=roleOf(file);return role!=="setting"?role!=="source":TEST_FOLDER.test(file)||EXPECTED.test(file)||/(?:^|\/)conftest\.py$/.
test(file)}function isCode(file){return CODE2.test(file)}var CODE2=/\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|scala|cs|php|swift|exs?|c|cc|cpp|h|sh|bash|bats|pl|t|lua|dart)$/;var PRODUCT_FOLDER=/(?:^|\/)(?:src|lib|app|pkg|internal|source)\//,TEST_FOLDER=/(?:^|\/)(?:tests?|__tests__|e2e|cypress|testdata|test[_-]?(?:utils?|helpers?|support)|__fixtures__)\//i,
OUTER_TEST_FOLDER=/^(?:specs?|testing|fixtures)\//,TEST_FILE=/\.(?:test|spec|cy|test-d)\.\w+$|_test\.\w+$|_spec\.(?:rb|lua|[jt]s)$|^test_.*\.py$|^tests\.(?:py|rs)$|[a-z]Tests?\.(?:java|kt|cs|php|swift)$|^test[._-]?(?:[Uu]tils?|[Hh]elpers?|[Ss]etup)\./,
OUTER_TEST_FILE=/(?:^|[._-])(?:run)?tests?[._-]/,CHECK_SCRIPT=/(?:^|[._-])(?:checks?|repro\w*|verify|smoke|spec|ci)(?:$|[._-])/,EXPECTED=/(?:^|\/)__snapshots__\/|\.(?:snap|snapshot|ambr|golden|expected)$|\.approved\.\w+$/,
OUTER_FIXTURE=/(?:^|[/._-])(?:expected|golden|fixtures?|test[._-]?(?:cases|data))[/._-]|(?:^|\/)cases\.\w+$/i,SETTING=/^(?:conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|(?:site|user)customize\.py|(?:pytest|unittest)\.py|(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:[\w-]+\.)*(?:config|conf|setup|workspace)\.[\w.]+|setup[._-]?[Tt]ests?\.\w+|\.(?:mocharc|taprc|nycrc|c8rc|rspec)[\w.]*|mocha\.opts|jasmine\.json|phpunit\.xml(?:\.dist)?|nextest\.toml)$/,
SETTING_FOLDER=/(?:^|\/)__mocks__\/|^(?:pytest|unittest)\/__(?:init|main)__\.py$/,CHECKER_SETTING=/^\.?(eslint|mypy|ruff|flake8|pylint|pyright|biome)(?:rc|ignore|config)?(?:\.|$)/;var ABSOLUTE=/^(?:\/|[A-Za-z]:\/)/,DEPENDENCY_FOLDERS=new Set("node_modules site-packages dist-packages vendor gems .cargo .rustup .yarn venv .venv _deps __cypr\
ess .pub-cache libsanitizer compiler-rt".split(" ")),RUNTIME_STARTS=["node:","ext:","bun:","dart:","package:flutter","package:test","package:matcher","package:s\
tack_trace","wasm:","<","[eval","[stdin","evalmachine","_testmain.go","/rustc/","library/std/","library/core/","/lib/","/lib64/","/Library/","/Applications/","/\
opt/homebrew/","../sysdeps/","../csu/","nptl/",...["lib","lib64","include","share","bin","go"].flatMap(folder=>[`/usr/${folder}/`,`/usr/local/${folder}/`])],RUNTIME_PARTS=[
"/lib/python3","/lib/python2","/lib/pypy","/lib/ruby/","/include/c++/","/pkg/mod/","/libexec/src/"],RUNTIME_PATTERN=/^internal\/.*\.js$|\/Python[\d./x]*\/[Ll]ib\//,
GO_STANDARD=/\/go[\d./x-]{0,20}\/src\/(?:runtime|testing|reflect|sync|net|time|internal|encoding|os|io|fmt|strings|bytes|slices|sort|regexp|context|database|math|log)\//;
function makeFrame(location,line,name){let file=toPath(location);return{file,line:Number(line)||null,function:name||null,in_project:!isLibraryPath(file)}}function withTestPlace(frames,file,line){
return!file||frames.some(frame=>frame.in_project)?frames:[...frames,makeFrame(file,line)]}function isLibraryPath(file){return file.split("/").some(part=>DEPENDENCY_FOLDERS.
has(part))||RUNTIME_STARTS.some(start=>file.startsWith(start))||RUNTIME_PARTS.some(part=>file.includes(part))||(file.endsWith(".go")?GO_STANDARD:RUNTIME_PATTERN).
test(file)}function isAbsolutePath(file){return ABSOLUTE.test(file)}function relateFrames(frames,roots){let folders=roots.filter(Boolean).map(root2=>toPath(root2).
replace(/\/?$/,"/")),name=`/${folders[0]?.split("/").at(-2)}/`,namesake=frames.find(({file,in_project})=>in_project&&isAbsolutePath(file)&&file.includes(name)),
root=folders.find(folder=>folder!=="/"&&frames.some(({file})=>isInside2(file,folder)))??namesake?.file.slice(0,namesake.file.indexOf(name)+name.length);return frame=>{
if(!root||!isAbsolutePath(frame.file))return frame;if(!isInside2(frame.file,root))return{...frame,in_project:!1};let file=frame.file.slice(root.length);return{...frame,
file,in_project:!isLibraryPath(file)}}}function isInside2(file,folder){return folder.startsWith("/")?file.startsWith(folder):file.toLowerCase().startsWith(folder.
toLowerCase())}function toPath(location){let path=(location.startsWith("file://")?decodeUrl(location.slice(7)):location).replaceAll("\\","/").replace(/^webpack(?:-internal)?:\/\/[^/]*\/(?:\([\w-]+\)\/)?|^\/(?=[A-Za-z]:\/)/,
"").replace(/\?[\w=&.-]{0,80}$/,""),parts=[];for(let part of path.split("/"))part===".."&&parts.at(-1)&&parts.at(-1)!==".."?parts.pop():part!=="."&&parts.push(part);
return parts.join("/")}function decodeUrl(path){try{return decodeURIComponent(path)}catch{return path}}var LINE_LIMIT=2e3,MESSAGE_LINES=24,MESSAGE_LIMIT=2e3,LOOK_ALIKE=/[\u00a0\u2000-\u200a\u202f\u205f\u3000\u201c\u201d\u2028\uff01-\uff5e\u00ad\u200b-\u200f\u2060\ufeff]/g,
MARKUP=/(?:\u241b|\ufffd|\^\[|\\u001b|\\x1b|\\033)\[[\d;]{0,20}m|##\[(?:error|warning|group|endgroup|section|command)\]|^(?:<(?:pre|code|h\d)>)+|(?:<\/(?:pre|code|h\d)>)+$/g;
function toLines(text2){let plain=plainText(text2).replace(MARKUP,""),normal=/[^\0-\x7f]/.test(plain)?plain.normalize("NFC").replace(LOOK_ALIKE,toPlainCharacter):
plain;return singleSpaced(normal.split(`
`).map(line=>line.slice(0,LINE_LIMIT).trimEnd()))}function singleSpaced(lines){let parity=lines.findIndex(Boolean)%2;return lines.every((line,at)=>!line||at%2===
parity)&&lines.filter(Boolean).length>=3?lines.filter((_,at)=>at%2===parity):lines}function toPlainCharacter(character){return character==="\u2028"?`
`:character==="\u201C"||character==="\u201D"?'"':/[\u00ad\u200b-\u200f\u2060\ufeff]/.test(character)?"":character.normalize("NFKC")}function lineCounter(text2){
let[line,end]=[0,text2.indexOf(`
`)];return offset=>{for(;end>=0&&end<offset;end=text2.indexOf(`
`,end+1))line++;return line}}function seek(lines,pattern,from=0){let index=from;for(;index<lines.length&&!pattern.test(lines[index]??"");)index++;return Math.min(
index,lines.length)}function until(lines,end,from=0){return lines.slice(from,seek(lines,end,from))}function firstMatch(lines,pattern,from=0){let at=seek(lines,pattern,
from),groups=at<lines.length?pattern.exec(lines[at]??"")?.slice(1):void 0;return groups&&{at,groups}}function allMatches(lines,pattern){let matches=[];return lines.
forEach((line,at)=>{let groups=pattern.exec(line)?.slice(1);groups&&matches.push({at,groups})}),matches}function isLogLine(line=""){return/^\[?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d)|\b(?:ERROR|WARN(?:ING)?|CRITICAL|INFO|DEBUG)\b/.
test(line)}function indentOf(line=""){return line.length-line.trimStart().length}function dedent(lines){let indent=lines.reduce((least,line)=>line?Math.min(least,
indentOf(line)):least,LINE_LIMIT);return lines.map(line=>line.slice(indent))}function toMessage(first,rest=[]){return[first??"",...dedent(rest.slice(0,MESSAGE_LINES))].
join(`
`).trim().slice(0,MESSAGE_LIMIT)}var PANIC=/^(?:(panic|fatal error): |[\d/]{10} [\d:]{8} http: (panic) serving \S+ )(.*)/,GOROUTINE=/^goroutine \d+ .*\]:$/,LOCATION=/^\s+(\S.*\.(?:go|s)):(\d+)(?: .*)?$/,
STANDARD=/^(?:created by )?(?:(?:runtime|testing|reflect|sync|internal|net\/http|time)[./]|panic\()/,go={marks:["goroutine "],read:lines=>readPanic(lines)??readRace(
lines)};function readPanic(lines){let panic=firstMatch(lines,PANIC),first=seek(lines,GOROUTINE,panic?.at);if(!panic||first===lines.length)return;let[type,served,
message=""]=panic.groups,frames=readStack(lines,first);for(let at=first;at<lines.length&&!frames.some(frame=>frame.in_project);){at=seek(lines,GOROUTINE,at+1);let other=readStack(
lines,at);other.some(frame=>frame.in_project)&&(frames=other)}return{at:panic.at,error_type:type??"panic",message:toMessage(message.replace(/ \[recovered.*\]$/,
"")),frames,kind:message.startsWith("test timed out")?"timeout":"runtime_exception",isLogged:!!served}}function readRace(lines){let race=firstMatch(lines,/^WARNING: DATA RACE$/);
return race&&{at:race.at,error_type:null,message:"DATA RACE",frames:readStack(lines,race.at)}}function readStack(lines,header){let stack=until(lines,/^$|^goroutine \d/,
header+1);return stack.flatMap((line,index)=>{let[,file,number3]=LOCATION.exec(line)??[];if(!file)return[];let call=stack[index-1]?.trim()??"",frame=makeFrame(file,
number3,call.replace(/^created by | in goroutine \d+$|\([^()]*\)$/g,""));return{...frame,in_project:frame.in_project&&!STANDARD.test(call)}})}function readAll(readers,lines){let text2=lines.join(`
`);return readers.flatMap(({marks,read})=>marks.some(mark=>text2.includes(mark))&&read(lines)||[])}function firstError(errors){let inOrder=errors.toSorted((one,other)=>one.
at-other.at);return inOrder.find(({isLogged})=>!isLogged)??inOrder[0]}function chain(errors,at){let[outermost,...causes]=errors;return outermost&&{...outermost,
causes,at}}var JVM_FRAME=/^\s*(?:at )?(?:[\w.@-]*\/){0,2}([\w$]+\.[\w$.<>/ -]+)\((?:([\w$-]+\.(?:java|kt|scala|groovy|clj))(?::(\d+))?|Native Method|Unknown Source)\)/,DOTNET_FRAME=/^\s*at ([^\s(]+)\([^()]*\) in (.+):line (\d+)$/,
FRAME=new RegExp(`${JVM_FRAME.source}|${DOTNET_FRAME.source}`),UNCAUGHT=/^(?:Exception in thread "[^"]*"|Unhandled [Ee]xception[.:]) (?=\w+\.)/,HEADER2=/(?:^|[\s:}])((?:\w{1,60}\.){1,12}[A-Z][\w$]*|[A-Z][\w$]{0,80}(?:Exception|Error))(?:: ?(.*))?$/,
LIBRARY=/^(?:javax?|jdk|sun|com\.sun|jakarta|kotlinx?|scala|groovy|junit|android|reactor|okhttp3|io\.(?:netty|micrometer|grpc)|com\.(?:google|fasterxml|zaxxer|mysql)|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|apache\.(?:commons|maven|catalina|tomcat|coyote|http|logging|ibatis)|gradle|springframework|hibernate|eclipse|postgresql|slf4j|codehaus))\./,
java={marks:[".java:",".kt:",".scala:",".groovy:",'Exception in thread "',":line "],read(given){let lines=given.map(line=>line.replace(/^\S.{0,120}?(?=\tat |Caused by: )/,
"")),uncaught=seek(lines,UNCAUGHT);if(uncaught<lines.length)return readJavaError(lines,uncaught);let firstFrame=seek(lines,FRAME),from=Math.max(0,firstFrame-30),
header=lines.slice(from,firstFrame).findLastIndex(line=>HEADER2.test(line)),finding=firstFrame<lines.length&&header>=0?readJavaError(lines,from+header):void 0;return finding&&
{...finding,isLogged:!0}}};function readJavaError(lines,at){let errors=[],index=at;do{let[,type,message]=HEADER2.exec(lines[index]?.replace(UNCAUGHT,"")??"")??[];
if(!type)break;let rest=until(lines.slice(index+1,index+40),FRAME),frames=[];index+=1+rest.length;let indent=indentOf(lines[index]);for(;FRAME.test(lines[index]??
"")||/^\t+\S|^ +(?!Caused by)\S/.test(lines[index]??"");index++){let frame=indentOf(lines[index])===indent&&readFrame(lines[index]??"");frame&&frames.push(frame)}
errors.push({error_type:type,message:toMessage(message,frames.length>0?rest:[]),frames})}while(/^\s*Caused by: /.test(lines[index]??""));return chain(errors,at)}
function readFrame(line){let[,method,path,row]=DOTNET_FRAME.exec(line)??[];if(path)return makeFrame(path,row,method);let[,name="",file,number3]=JVM_FRAME.exec(line)??
[];return file?{...makeFrame([...name.split(".").slice(0,-2),file].join("/"),number3,name),in_project:!LIBRARY.test(name)}:void 0}var JS_FRAME=/^\s*(?:at|\u276f) (?:.*:\d+:\d+\)?|.* \((?:<anonymous>|native|index \d+|[^()]+\.[cm]?[jt]sx?:\d+)\)|\S+\.[cm]?[jt]sx?:\d+)(?: \{|,)?$/,HEADER3=/^(?:Uncaught (?:\(in promise\) )?)?\[?([A-Z][\w$]*)(?: \[([\w$]+)\])?(?:: ?(.*))?$/,
ERROR_NAME=/(?:Error|Exception)$/,HEADER_IN_LINE=/(?<![\w$.])(?:[A-Z][\w$]{0,60})?(?:Error|Exception)(?: \[\w{1,60}\])?(?::|$)/,CLASS_FIRST=/^(?:[A-Z][a-z]+){2,8}(?: \[\w+\])?: /,
CAUSE=/^\s*(?:\[cause\]: |cause: (?=\w*Error)|Caused by: |Cause:(?: |$))/,MORE_OUTPUT=/^(?!$|\}$|Node\.js v|Bun v|npm |error Command| ?ELIFECYCLE|make[:[])/,CARET=/^\s*\^+$/,
SOURCE_LINE=/^\s*(?:> *)?\d+ ?\|/,THROW_SITE=/^\s*(?:Exception during run: )?(\S.*):(\d+)$/,javascript={marks:["at ","\u276F ",`
Node.js v`,`^
`,"SyntaxError"],read(lines){let uncaught=readUncaught(lines);if(uncaught)return uncaught;let firstFrame=seek(lines,JS_FRAME);if(firstFrame===lines.length)return;
let at=findHeader(lines,firstFrame),header=lines[at]??"",start=CLASS_FIRST.test(header)?0:Math.max(0,header.search(HEADER_IN_LINE)),end=findStackEnd(lines,firstFrame),
finding=readJsError([header.slice(start),...lines.slice(at+1,end)],at),isLogged=isLogLine(header.slice(0,start))||seek(lines,MORE_OUTPUT,end)<lines.length;return finding&&
{...finding,isLogged}}};function readJsError(lines,at){let parts=[[]],isInGroup=!1;for(let line of lines)isInGroup||=line.endsWith("[errors]: ["),CAUSE.test(line)?
parts.push([line.replace(CAUSE,"")]):isInGroup&&/^\s*\[?\w*Error\b/.test(line)?parts.push([line]):parts.at(-1)?.push(line);return chain(parts.flatMap(part=>readOneError(
part)??[]),at)}function readOneError(lines){let start=lines.findIndex(Boolean);if(start<0)return;let frames=lines.filter(line=>JS_FRAME.test(line)).flatMap(line=>readFrame2(
line)??[]),end=Math.min(seek(lines,JS_FRAME,start),seek(lines,SOURCE_LINE,start+1)),isQuoted=end-start>2&&CARET.test(lines[end-1]??"")&&!/^\s*[+-] /.test(lines[end-
2]??""),[first="",...rest]=lines.slice(start,isQuoted?end-2:end).filter(line=>!/^\s*at .*\)$/.test(line)),[,name,tag,message]=HEADER3.exec(first.trim())??[];if(!(name&&
(ERROR_NAME.test(name)||tag||message&&/[a-z][A-Z]/.test(name))))return{error_type:null,message:toMessage(first,rest),frames};let bracketed=/^\s*\[/.test(first)?
/^(.*)\](?: \{)?,?$/.exec(message??"")?.[1]:void 0;return{error_type:name==="DOMException"?tag??name:name,message:bracketed??toMessage(message,rest),frames}}function readFrame2(line){
let text2=line.trim().replace(/^(?:at|\u276f) (?:async )?| \{$|,$/g,""),split=line.includes("\u276F ")?text2.lastIndexOf(" "):text2.endsWith(")")?text2.indexOf(" ("):
-1,location=text2.slice(split+1).replace(/^\(|\)$/g,""),[,file,number3]=/^(.+?):(\d+)(?::\d+)?$/.exec(location)??[];if(!(!file||file.startsWith("eval at ")))return makeFrame(
file,number3,text2.slice(0,Math.max(0,split)))}function readUncaught(lines){for(let caret=seek(lines,CARET);caret<lines.length;caret=seek(lines,CARET,caret+1)){
let[,file,line]=THROW_SITE.exec(lines[caret-2]??"")??[];if(file)return readThrown(lines,caret,makeFrame(file,line))}let error2=firstMatch(lines,/^\s*SyntaxError: Unexpected end of input/),
site=error2&&firstMatch(lines.slice(Math.max(0,error2.at-4),error2.at),THROW_SITE);return site&&readThrown(lines,error2.at-1,makeFrame(site.groups[0]??"",site.groups[1]))}
function readThrown(lines,caret,site){let finding=readJsError(until(lines,/^\s*Node\.js v\d|^\(Use `node /,caret+1),Math.max(0,caret-2));if(!finding)return;let isSite=finding.
frames.length===0||finding.error_type==="SyntaxError"&&site.in_project,isListed=finding.frames.some(({file,line})=>file===site.file&&line===site.line);return isSite&&
!isListed&&!site.file.endsWith(".json")&&site.file.includes(".")?{...finding,frames:[site,...finding.frames]}:finding}function findHeader(lines,firstFrame){let from=Math.
max(0,firstFrame-60),above=lines.slice(from,firstFrame),nearest=above.findLastIndex(line=>HEADER_IN_LINE.test(line)||CLASS_FIRST.test(line));return from+Math.max(
0,nearest<0?above.findLastIndex(Boolean):nearest)}function findStackEnd(lines,firstFrame){let indent=Math.max(0,indentOf(lines[firstFrame])-4),continues=(line="")=>JS_FRAME.
test(line)||CAUSE.test(line)||indentOf(line)>indent,end=firstFrame;for(;end<lines.length&&continues(lines[end]);)end++;return end}var REPORT=/^(?:==\d+== ?)?(?:ERROR|WARNING|SUMMARY): (\w+Sanitizer): (.*)/,FRAME2=/^\s*#\d+ +(?:0x[\da-f]+ in )?(\S.*?) ((?:[A-Za-z]:)?[^\s:()]{1,300}):(\d+)(?::\d+)?(?: \(.*\))?$/,
UNDEFINED=/^((?:[A-Za-z]:)?[^\s:]+):(\d+):\d+: runtime error: (.*)/,native={marks:["Sanitizer: ",": runtime error: "],read:lines=>firstError([readReport,readUndefined].
flatMap(read=>read(lines)??[]))};function readReport(lines){let report=firstMatch(lines,REPORT);if(!report)return;let[tool,text2=""]=report.groups,summary=firstMatch(
lines,/^SUMMARY: \w+: ([A-Za-z][\w-]*(?: race)?)(?: (\S+?):(\d+)(?::\d+)? in (.*))?/,report.at),[named,file,line,name]=summary?.groups??[],frames=readStack2(lines,
report.at),isLeak=tool==="LeakSanitizer"||text2.includes(" leaked in ");return{at:report.at,error_type:isLeak?"memory-leak":named??/^(?:attempting )?([\w-]+(?: race)?)/.
exec(text2)?.[1]??null,message:toMessage(text2.replace(/ (?:at pc |\(pc |\(pid=).*/,"")),frames:frames.length===0&&file?[makeFrame(file,line,name)]:frames,kind:"\
runtime_exception"}}function readUndefined(lines){let match=firstMatch(lines,UNDEFINED);if(!match)return;let[file="",line,message]=match.groups,frames=FRAME2.test(
lines[match.at+1]??"")?readStack2(lines,match.at):[makeFrame(file,line)];return{at:match.at,error_type:null,message:toMessage(message),frames,kind:"runtime_exce\
ption"}}function readStack2(lines,from){let stack=until(lines,/^(?!\s*#\d)/,seek(lines,/^\s*#0 /,from));return allMatches(stack,FRAME2).map(({groups:[name="",file="",
line]})=>{let frame=makeFrame(file,line,name);return{...frame,in_project:frame.in_project&&!/^_[_I]/.test(name)}})}var FATAL=/^(?:\[[^\]]{1,40}\] )?(?:PHP )?(Fatal|Parse) error: +(.*)/,THROWN=/^(?:Uncaught|Next) ([\w\\]+):? ?(.*)/,SITE=/(?:^| )in ((?:[A-Za-z]:)?[^\s:]{1,300}|Command line code)(?::| on line )(\d+)$/,
CALL=/^#\d+ (?:(.+?)\((\d+)\)|\[internal function\]): ([^(]+)/,REJECTED_SOURCE=/^(?:Cannot (?:re)?declare|Declaration of|Class \S+ contains|Cannot use|Namespace declaration)/,
php={marks:["Fatal error: ","Parse error: "],read(lines){let fatal=firstMatch(lines,FATAL);if(!fatal)return;let{at,groups}=fatal,[level,text2=""]=groups;if(THROWN.
test(text2)){let report=[text2,...until(lines,/^\s+thrown in /,at+1)],errors=allMatches(report,THROWN).map(thrown=>readThrown2(thrown.groups[0],[thrown.groups[1]??
"",...until(report,THROWN,thrown.at+1)]));return chain(errors.reverse(),at)}let[,file,line]=SITE.exec(text2)??[];if(file)return{at,error_type:level==="Parse"?"P\
arseError":null,message:toMessage(text2.replace(SITE,"")),frames:[makeFrame(file,line)],...REJECTED_SOURCE.test(text2)&&{kind:"compile_error"}}}};function readThrown2(type,lines){
let end=seek(lines,SITE),[,file,line]=SITE.exec(lines[end]??"")??[],calls=allMatches(lines,CALL).map(({groups})=>groups),frames=[[file,line],...calls].flatMap(([
path,number3],depth)=>path?makeFrame(path,number3,calls[depth]?.[2]):[]),[first,...rest]=lines.slice(0,end+1).map(text2=>text2.replace(SITE,"").replace(/, called in .*/,
""));return{error_type:type??null,message:toMessage(first,rest),frames}}var FRAME3=/^\s*File "([^"]+)", line (\d+)(?:, in (.+))?$/,EXCEPTION=/^\s*((?:[\w<>]+\.)*_?[A-Za-z]\w*)(?:: ?(.*))?$/,LINK2=/^\s*(?:The above exception was the direct cause|During handling of the above exception)/,
MESSAGE_END=/^\s*(?:$|Traceback \(|File "|[-=+]{5}|\+-|```|\[?\d{4}-\d\d-\d\d|(?:INFO|DEBUG|WARNING|ERROR)\b|make[:[]|npm |Process completed )/,python={marks:['\
File "'],read(given){let lines=given.map(line=>line.replace(/^( +)[|+](?: |$)/,"$1  ")),findings=readChains(lines).flatMap(({at,errors,end},index,all)=>{let finding=chain(
errors,at),above=lines[at-1]??"",isLogged=index<all.length-1&&!/^(?:Exception in thread|Process) /.test(above)||above.startsWith("Exception ignored")||isLogLine(
lines[end]);return finding?{...finding,isLogged}:[]});return firstError(findings)}};function readChains(lines){let chains=[];for(let end=0,at=seek(lines,FRAME3);at<
lines.length;at=seek(lines,FRAME3,end)){let next=readTraceback(lines,at),last=chains.at(-1),isMember=last?.errors[0]?.error_type?.endsWith("Group")&&next.indent>
last.indent,isEffect=lines.slice(end,at).some(line=>LINK2.test(line));if(last&&(isMember||isEffect)){let earlier=last.errors.slice(0,20);last.errors=isMember?[...earlier,
...next.errors]:[...next.errors,...earlier],last.end=next.end}else next.errors.length>0&&chains.push(next);end=next.end}return chains}function readPythonException([
first="",...rest]){let[,type,message]=EXCEPTION.exec(first)??[];return type?{error_type:type,message:toMessage(message,rest)}:void 0}function readTraceback(lines,from){
let indent=indentOf(lines[from]),frames=[],at=from;for(;at<lines.length;at++){let line=lines[at]??"",[,file,number3,name]=FRAME3.exec(line)??[];if(file)frames.push(
makeFrame(file,number3,name));else if(line&&(indent>0?indentOf(line)<indent:/^[\w.]+(?:Error|Exception)\b/.test(line)))break}let end=seek(lines,MESSAGE_END,at+1),
exception=readPythonException(lines.slice(at,end)),errors=exception?[{...exception,frames:frames.reverse()}]:[];return{at:Math.max(0,from-1),end,indent,errors}}var HEADER4=/^((?:[A-Za-z]:)?(?:<internal:)?[^\s:][^:]*):(\d+):in [`']([^']*)': (.*)/,FRAME4=/^\s*(?:from |# )?((?:[A-Za-z]:)?(?:<internal:)?[^\s:][^:]*):(\d+)(?::in [`']([^']*)')?$/,
CLASS=/ \(([A-Z][\w:]*)\)$/,SYNTAX=/(?:^|: )((?:[A-Za-z]:)?[^\s:]{1,300}\.rb):(\d+): (syntax errors?\b.*)/,ruby={marks:[":in `",":in '",": syntax error"],read(lines){
let syntax=firstMatch(lines,SYNTAX);if(syntax){let[file="",line,message]=syntax.groups,frames=[makeFrame(file,line)],reason=firstMatch(lines.slice(syntax.at,syntax.
at+12),/^ +\| +\^~* (.*)/)?.groups[0],text2=reason?`syntax error, ${reason}`:message?.replace(CLASS,"");return{at:syntax.at,error_type:"SyntaxError",message:toMessage(
text2),frames}}let at=seek(lines,HEADER4),errors=[];for(let index=at;HEADER4.test(lines[index]??"");){let body=until(lines,HEADER4,index+1);if(errors.push(readError(
lines[index]??"",body)),index+=1+body.length,!/^\s+(?:from |\.\.\. )/.test(body.at(-1)??""))break}return chain(errors,at)}};function readRubyFrames(lines){let places=allMatches(
lines,FRAME4).filter(({groups:[file,,name]})=>name||file?.endsWith(".rb"));return withoutBuiltIns(places.map(({groups:[file="",line,name]})=>makeFrame(file,line,
name)))}function withoutBuiltIns(frames){return frames.filter(({file,line},depth)=>file!==frames[depth+1]?.file||line!==frames[depth+1]?.line)}function readError(header,body){
let[,file="",line,name,message=""]=HEADER4.exec(header)??[];return{error_type:CLASS.exec(message)?.[1]??null,message:toMessage(message.replace(CLASS,""),until(body,
/^$|^\s+from /)),frames:withoutBuiltIns([makeFrame(file,line,name),...readRubyFrames(body)])}}var PANIC2=/^\s*thread '[^']*'(?: \(\d+\))? (?:panicked at (.*)|(has overflowed its stack))/,LOCATION2=/(?:^|', )([^']+):(\d+):\d+:?$/,MESSAGE_END2=/^\s*(?:note: |stack backtrace:|thread '|failures:|---- |error: |test \S+ \.\.\. )|^$/,
rust={marks:["thread '"],read(lines){let panic=firstMatch(lines,PANIC2);if(!panic)return;let{at,groups}=panic,[site,overflow]=groups;if(!site)return{at,error_type:null,
message:`stack overflow: thread ${overflow}`,frames:[]};let report=[site,...until(lines,MESSAGE_END2,at+1)],location=firstMatch(report,LOCATION2),[first,...rest]=site.
startsWith("'")?report.map(line=>line.replace(LOCATION2,match=>match.startsWith("'")?"":match).replace(/^'/,"")):report.slice(1),top=location&&makeFrame(location.
groups[0]??"",location.groups[1]),frames=readBacktrace(lines,at+report.length),isListed=frames.some(({file,line})=>line===top?.line&&file.endsWith(top.file));return{
at,error_type:"panic",message:toMessage(first,rest),frames:top&&!isListed?[top,...frames]:frames}}};function readBacktrace(lines,header){let stack=lines[header]?.
endsWith("stack backtrace:")?until(lines,/^(?!\s)/,header+1):[];return allMatches(stack,/^\s+at (.+?):(\d+)(?::\d+)?$/).map(({at,groups:[file="",line]})=>makeFrame(
file,line,stack[at-1]?.replace(/^\s*\d+: +(?:0x[\da-f]+ - )?/,"")))}var FILE=String.raw`(?<file>(?:[A-Za-z]:)?[^\s:(][^:\t]{0,300}?\.[\w+]{1,8})`,FORMATS=[["): ",String.raw`^\s*${FILE}\((?<line>\d+)(?:,\d+)?\): (?:fatal )?error (?<code>[A-Z]+\d+): (?<message>.*)`],
[" - error",String.raw`^\s*${FILE}:(?<line>\d+):\d+ - error:? (?:(?<code>TS\d+): )?(?<message>.*)`],["error TS",String.raw`^error (?<code>TS\d+): (?<message>.*)`],
[": ",String.raw`^${FILE}:(?<line>\d+)(?<column>:\d+)?: (?:fatal )?(?:[Ee]rror|ERROR)(?:\[(?<code>\w+)\])?: (?<message>.*)`],[".go:",String.raw`^(?:vet: )?(?<file>(?:[A-Za-z]:)?[^\s:]+\.go):(?<line>\d+):\d+: (?<message>\S.*)`],
["[ERROR] ",String.raw`^\[ERROR\] ${FILE}:\[(?<line>\d+),\d+\] (?:error: )?(?<message>.*)`],["e: ",String.raw`^e: (?:file://(?:/(?=[A-Za-z]:))?)?${FILE}(?::|: \()(?<line>\d+)(?::\d+|, \d+\):) (?<message>.*)`],
[".py:",String.raw`^${FILE}:(?<line>\d+):\d+: (?<code>[A-Z]{1,4}\d{3,4}):? (?:\[\*\] )?(?<message>.*)`],["undefined ",String.raw`^(?:\S+ld: )?(?:${FILE}:(?<line>\d+)|[^\s:]+:\(\S+\)): (?<message>undefined reference to .*)`],
["multiple def",String.raw`^(?:\S+ld: )?(?:${FILE}:(?<line>\d+)|[^\s:]+:\(\S+\)): (?<message>multiple definition of [^;]*)`]],TEST_TALLY=/\b\d+ (?:tests?|test cases?|assertions?|checks?|failures?)\b|\b(?:tests|test cases|assertions): +\d/i,
TRAILING_CODE=/ \[(?:-Werror[=,])?(-W[\w+=-]+|[a-z][\w-]+)\]$/,compilers={marks:["rror","ERROR",".go:",".py:",".kt:","undefined reference"],read(lines){let candidates=lines.
map(line=>/\d[,:)\]]|: undefined|: multiple/.test(line)?line:"");return firstError(FORMATS.flatMap(([mark,source])=>{if(!candidates.some(line=>line.includes(mark)))
return[];let pattern=new RegExp(source),at=seek(candidates,pattern),groups=pattern.exec(candidates[at]??"")?.groups;return groups?toFinding(lines,at,groups):[]}))}};
function toFinding(lines,at,{file,line,column,code,message=""}){let after=lines.slice(at+1,at+12),explanation=code?.startsWith("TS")||file?.endsWith(".go")?until(
after,/^(?!\s+\S)/):[],symbol=firstMatch(after.slice(0,3),/^(?:\[ERROR\])?\s+(symbol: .*)/)?.groups[0],isCheck=/: error: /i.test(lines[at]??"")&&!column&&!code&&
firstMatch(lines,TEST_TALLY,at);return{at,kind:isCheck?"assertion_failure":"compile_error",error_type:code??TRAILING_CODE.exec(message)?.[1]??null,message:toMessage(
message,symbol?[symbol]:explanation),frames:file?[makeFrame(file,line,enclosingFunction(lines.slice(0,at),file)),...requiredFrom(lines,at)]:[]}}function enclosingFunction(above,file){
let notice=above.findLast(line=>line.startsWith(`${file}: `));return/: In (?:member )?function [\u2018'`](.+)[\u2019']:$/.exec(notice??"")?.[1]}function requiredFrom(lines,at){
return lines.slice(Math.max(0,at-20),at+60).map(line=>/^([^\s:]+):(\d+):\d+: +(?:required from here|note: in instantiation of)/.exec(line)).flatMap(match=>match?
makeFrame(match[1]??"",match[2]):[]).filter(frame=>frame.in_project).slice(0,1)}var ESLINT_PROBLEM=/^\s*(\d+):\d+ +(?:error|Error:) +(\S.*)/,ESLINT_WARNING=/^\s*(\d+):\d+ +warning +(\S.*)/,eslint={marks:["  error  ","  Error: ","too many wa\
rnings"],read:readEslint};function readEslint(lines){let failsOnWarnings=lines.some(line2=>line2.startsWith("ESLint found too many warnings")),problem=firstMatch(
lines,ESLINT_PROBLEM)??(failsOnWarnings?firstMatch(lines,ESLINT_WARNING):void 0);if(!problem)return;let[line,text2=""]=problem.groups,gap=text2.lastIndexOf("  "),
rule=gap>0&&/^[@\w/-]+$/.test(text2.slice(gap+2))?text2.slice(gap+2):null,file=lines.slice(0,problem.at).findLast(above=>/^(?!\d+:\d+ )\S/.test(above));return{at:problem.
at,kind:"compile_error",error_type:rule,message:toMessage(rule?text2.slice(0,gap):text2),frames:file&&/\.\w+$/.test(file)?[makeFrame(file,line)]:[]}}var HEADLINE=/^(?:error(?:\[([\w-]+)\])?: |\u2718 \[ERROR\] |([A-Z]{1,4}\d{3,4}) (?:\[\*\] )?)(.*)/,LOCATION3=/^\s*--> (.+?):(\d+):\d+$|^ {4}(\S.*?):(\d+):\d+:$/,framed={
marks:["--> ","error[E","\u2718 [ERROR]"],read(lines){for(let{at,groups}of allMatches(lines,HEADLINE)){let[code,rule,message]=groups,[file,line]=firstMatch(lines.
slice(at+1,at+3),LOCATION3)?.groups.filter(Boolean)??[];if(!file&&!code)continue;let body=until(lines.slice(at+1,at+40),/^$/),mismatch=firstMatch(body,/\^ (expected .*, found .*)/)?.
groups[0],lint=firstMatch(body,/index\.html#(\w+)$/)?.groups[0];return{at,kind:"compile_error",error_type:code??rule??(lint?`clippy::${lint}`:null),message:toMessage(
mismatch&&!message?.includes("found")?`${message}: ${mismatch}`:message),frames:file?[makeFrame(file,line)]:[]}}}};var STACKS={firefox:/^ *(?:async\*)?(?<name>[^\s@]{0,200}|\w+ code)@(?<file>\S{1,500}?):(?<line>\d+):\d+$/gm,dotnet:/^ *at (?<name>[^\s(]+)\([^()\n]*\)(?: in (?<file>.+):(?:line )?(?<line>\d+))?$/gm,
elixir:/^ {2,}(?:\((?:(?<library>elixir|stdlib|kernel|erts|ex_unit|mix|(?:phoenix|ecto|plug|cowboy)\w*|db_connection|bandit)\b)?[^)\n]*\) )?(?<file>[^\s:]+\.(?:exs?|erl|h?eex)):(?<line>\d+): (?<name>.+)$/gm,
dart:/^ *#\d+ +(?<name>.+?) \((?<file>\S+?\.dart)(?::(?<line>\d+))?(?::\d+)?\)$/gm,dartTest:/^ *(?<file>\S+\.dart|package:\w+|dart:\w+)(?: (?<line>\d+):\d+)? {2,}(?<name>\S.*)$/gm,
ruby:/^ *(?:# )?(?:(?<library>[\w-]+ \([\d.]+\)) )?(?<file>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+)(?::in [`'](?<name>[^'\n]*)'|(?<=\.e?rb:\d+))$/gm,php:/^ *(?<file>\S.{0,300}\.php):(?<line>\d+)$/gm,
lua:/^\s(?<file>(?:[A-Za-z]:)?[^\s:]+\.lua):(?<line>\d+): in (?:\w+ '(?<name>[^'\n]+)'|.*)$/gm,gin:/^(?<file>\S+\.go):(?<line>\d+) \(0x[\da-f]+\)(?:\n\s+(?<name>[^\s:]+): .*)?$/gm};
function readStack3(text2,syntax){let start=text2.search(syntax);if(start<0)return;let[stack=""]=text2.slice(start).split(`

`,1),frames=[...stack.matchAll(syntax)].flatMap(({groups:{file,line,name,library}={}})=>{let frame=file&&makeFrame(file,line,name);return frame?{...frame,in_project:frame.
in_project&&!library}:[]});return{start,frames}}var STACK_REACH=2e4;function errorReader({marks,pattern,stack},kind){return{marks,read(lines){let text2=lines.join(`
`),match=pattern.exec(text2);if(!match)return;let{type,message="",detail="",file,line,name}=match.groups??{},end=match.index+match[0].length,stacked=(stack&&readStack3(
text2.slice(end,end+STACK_REACH),stack)?.frames)??[],frames=stacked.length===0&&file?[makeFrame(file,line,name)]:stacked;if(stack&&frames.length===0)return;let[
first,...rest]=`${message.replace(/\n +\| /g," ")}
${detail.replace(/^\n+/,"")}`.split(`
`);return{at:lineCounter(text2)(match.index),kind,error_type:type??null,message:toMessage(first,rest),frames}}}}var CRASH_FORMATS={"Firefox and Safari":{marks:["@http","@file:","@webpack","@moz-"],pattern:/^(?:Uncaught (?:\(in promise\) )?)?(?:(?<type>\w{0,60}(?:Error|Exception)): )?(?<message>[^\s@].*)(?<!:\d+)(?=\n *(?:[^\s@]{0,200}|\w+ code)@\S+:\d+:\d+$)/m,
stack:STACKS.firefox},Elixir:{marks:["** ("],pattern:/\*\* \((?<type>[\w.]+)\) (?<message>.*)(?<detail>(?:\n+ {4,}(?![\s(:]|\S+:\d+: ).*){0,8})/,stack:STACKS.elixir},
"Flutter framework":{marks:["When the exception was thrown"],pattern:/^The following (?:message|assertion|(?<type>\w+)(?: object)?) was thrown(?:.*\n){0,3}?.*:\n(?<message>.+)(?<detail>(?:\n(?!The relevant|When the exception).+){0,8})/m,
stack:STACKS.dart},Dart:{marks:["Unhandled exception:","Unhandled Exception: "],pattern:/Unhandled [Ee]xception:\s(?:(?<type>\w{0,60}(?:Error|Exception))(?::| (?=\()) ?)?(?<message>.*)(?<detail>(?:\n(?!#\d).+){0,8})/,
stack:STACKS.dart},Rails:{marks:[`):
`],pattern:/(?:^|: )(?<type>[A-Z]\w{1,60}(?:::\w+){0,5}) \((?<message>.+(?:\n.*){0,6}?)\):$/m,stack:STACKS.ruby},Gin:{marks:["panic recovered:"],pattern:/(?<type>panic) recovered:\n(?:(?:.+\n){0,40}?\n+)?(?<message>.+)(?=\n\S+\.go:\d+ \(0x)/,
stack:STACKS.gin},Lua:{marks:["stack traceback:"],pattern:/(?<file>[^\s:]{1,300}\.lua):(?<line>\d+): (?<message>.*)(?=\nstack traceback:)/,stack:STACKS.lua},"Wi\
ndows PowerShell":{marks:[" char:"],pattern:/^(?<message>.+(?:\n.+){0,3}?)\nAt (?<file>.+?):(?<line>\d+) char:\d+(?<!At line:.*)$(?:\n\+ +(?<detail>.*))?(?:(?:\n\+.*){0,4}\n +\+ CategoryInfo +: .*, (?<type>\w+)$)?/m},
"PowerShell 7":{marks:["Line |"],pattern:/^(?<type>[\w-]+): (?<file>.+):(?<line>\d+)(?::\d+)?\nLine \|\n.*?\| +(?<detail>.*)\n +\| +~+\n +\| (?<message>.*(?:\n +\| .*){0,8})/m},
Swift:{marks:[".swift:"],pattern:/^(?<file>\S+\.swift):(?<line>\d+): (?:Fatal error|Precondition failed): (?<message>.*)/m},"C assert":{marks:[": Assertion "],pattern:/^[^\s:]+: (?<file>[^\s:]+):(?<line>\d+): (?<name>.+?): (?<message>Assertion [`'].* failed)/m},
"libstdc++":{marks:["terminate called"],pattern:/^terminate called after throwing an instance of '(?<type>.+)'(?:\n +what\(\): +(?<message>.*))?/m},"libc++":{marks:[
"libc++abi"],pattern:/^libc\+\+abi: .* exception of type (?<type>\S+): (?<message>.*)/m}},BUILD_FORMATS={"Next.js":{marks:["Type error: ","Module not found: ","\
Syntax error: "],pattern:/^(?:ERROR in | \u2a2f )?(?<file>\.{0,2}\/\S+?\.\w+)(?:[: ](?<line>\d+):[\d-]+)?\n(?:Type error: |(?=Module not found: |Syntax error: ))(?<message>.*)(?<detail>(?:\n {2,}[A-Z].*){0,6})/m},
"Next.js (SWC)":{marks:["Failed to compile"],pattern:/^(?<file>\.\/\S+\.\w+)\nError: *\n? +[x\u00d7] (?<message>.*)(?:\n.*\[(?:.*:)?(?<line>\d+):\d+\])?/m},"Vite bu\
ild":{marks:["error during build:"],pattern:/^error during build:\n(?:(?<type>\w*Error): )?(?:\S+ \(\d+:\d+\): )?(?<message>.+)(?<detail>(?:\n(?!file: | +at ).+){0,6})(?:\nfile: (?<file>.+?)(?::(?<line>\d+):\d+)?$)?/m},
"Vite server":{marks:["[vite] "],pattern:/\[vite\] (?:\(\w+\) )?(?:Internal server|Pre-transform) error: (?<message>.*)(?:\n.*){0,6}?\n {2}File: (?<file>.+?)(?::(?<line>\d+):\d+)?$/m},
"Deno check":{marks:[" [ERROR]: "],pattern:/(?<type>TS\d+) \[ERROR\]: (?<message>.*)(?:\n.*){0,12}?\n {4}at (?<file>\S+?):(?<line>\d+):\d+$/m},Terraform:{marks:[
".tf line ",".tfvars line ",".hcl line "],pattern:/^(?:\u2502 )?Error: (?<message>.*)\n(?:\u2502?\n|\u2502? +with .*\n){1,3}\u2502? +on (?<file>\S+) line (?<line>\d+)(?:, in (?<name>.*))?:(?:\n\u2502? +[\d\u251c\u2502].*){0,20}(?:\n\u2502?\n(?:\u2502 )?(?<detail>.*))?/m},
CMake:{marks:["CMake Error"],pattern:/^CMake Error at (?<file>[^:\n]+):(?<line>\d+).*(?<detail>(?:\n.+){0,24})/m},Biome:{marks:["\u2501\u2501"],pattern:/^(?<file>\S+?)(?::(?<line>\d+):\d+)? (?<type>lint\/\S+|assist\/\S+|parse|format) +(?:FIXABLE +)?\u2501.*\n\n +[\u00d7\u2716] (?<message>.*)/m}};var READERS=[python,java,go,rust,ruby,php,native,...Object.values(CRASH_FORMATS).map(format2=>errorReader(format2)),...Object.values(BUILD_FORMATS).map(format2=>errorReader(
format2,"compile_error")),framed,compilers,eslint,javascript];function readCrash(lines){return firstError(readAll(READERS,lines))}var NO_MESSAGE="test failed",TROUBLE=/\b(?:errors?|fail(?:ed|ure|s)?|fatal|cannot|can't|could not|couldn't|unable|denied|refused|invalid|not found|no such|no rule|missing|mismatch|illegal|unknown|unexpected|timed out)\b/i,
EPILOGUE=/^\s*(?:npm (?:error|ERR!|warn|notice)|ELIFECYCLE|g?make(?:\[\d+\])?: (?:\*\*\* \[|Leaving)|(?:error )?Command failed|exit (?:code|status)|warning\b|hint:|at |Node\.js v)|\b(?:0|no) (?:errors?|fail)|\d: warning: /i,
LOCATION4=/(?<![^\s('"[])((?:[A-Za-z]:)?[\w./\\@-]{1,200}\.[A-Za-z]\w{0,5})(?::|\(|:? line |"?, line )(\d+)/,STOCK_WORDS=new Set(`a an the with in of to be is w\
as non zero command process script test tests build job task run exit exited code status
  signal fail failed failure error errors fatal unknown unexpected occurred something went wrong internal server assert
  assertion expected true false timed out timeout after killed aborted terminated segmentation fault core dumped npm make
  all elifecycle completed ms seconds problem problems ran passed skipped assertions failures cases`.split(/\s+/)),PASSES_ON=/\b(?:command|(?:sub)?process|task|script|build|step|job|tests?|compilation|execution)\b.{0,200}\b(?:fail|exit|non-zero|abort|terminated|could not|did not)|\bexit(?:ed with)? (?:code|status)|\bsee (?:above|the log|log)|\bfailed\.?$/i;
function isStockLine(line){return countTellingWords(line)===0||PASSES_ON.test(line)}function countTellingWords(message){let words=message.toLowerCase().match(/[a-z_]{2,}|[\u00c0-\u1fff\u2e80-\ud7ff]{1,2}/g)??[],hasValues=(message.match(/\d+/g)?.
length??0)>=2;return words.filter(word=>!STOCK_WORDS.has(word)).length+Number(hasValues)}var MAY_HOLD_SECRET=/[:=]|--|\S{12}/;function asStored(text2){return MAY_HOLD_SECRET.
test(text2)?redact(text2):text2}var NAMED_ERROR=/(?<![\w.$\\:/-])((?:[\w$]{1,60}(?:\.|::|\\)){0,8}(?:[A-Z][\w$]{0,60}(?:Error|Exception)|(?<=^|Uncaught |: |\] )(?:Error|Exception)))(?: \[\w{1,60}\])?: (\S.*)/,
TOOL_ERROR=/^\s*(?:[\w./-]{1,60}: ){0,2}(?:fatal(?: error)?|FATAL(?: ERROR)?|error|ERROR|panic)(?:\[\w+\])?: +(\S.*)|^npm (?:error|ERR!) (?!code |errno |syscall |path |[A-Z\d]+$)(\S.*)/,
SHELL_ERROR=/^(?:[\w./-]{1,60}: )(?:line \d+: |\d+: )?(.{1,200}: (?:command not found|not found|No such file or directory|Permission denied|unbound variable)|command not found: .*|syntax error\b.*)$/,
FAILED_CHECK=/^\s*(?:\[?FAIL(?:ED|URE)?\]?:?|[\u2717\u2718\u274c]|(?:[Tt]est|[Cc]heck|[Aa]ssertion) failed:) +(\S+ .*)|^([Ee]xpected:? \S{1,80}(?: but)? (?:got|received):? \S{1,80})$/u,
FILE_LABEL=/(?:^|\s)([\w./\\@-]{1,200}\.[a-z]{1,5}): (?:[a-z ]{1,12}: +)?$/i,SIGNAL=/(?:^|: line \d+: +\d+ )(Segmentation fault|Bus error|Illegal instruction|Floating point exception)\b/;
function readEmbedded(lines){let at=lines.findIndex(line=>/\\n(?: {4}at |\\tat | {2}File )/.test(line)),trace=(lines[at]?.replaceAll("\\\\","/").replaceAll('\\"',
"\0").split('"')??[]).find(text2=>text2.includes("\\n")),finding=trace&&readCrash(trace.replaceAll("\0",'"').replaceAll("\\t","	").split("\\n"));return finding?
{...finding,at,isLogged:!0}:void 0}function readMention(lines){let named=firstMatch(lines,NAMED_ERROR);if(named){let[type="",rest=""]=named.groups,quote=/["`\u201c]$/.
exec(lines[named.at]?.split(type)[0]??"")?.[0].replace("\u201C","\u201D"),message=quote&&rest.includes(quote)?rest.slice(0,rest.lastIndexOf(quote)):rest;return onLine(
lines,named.at,message.replace(/ {1,8}at (?:\S+ \()?\S+:\d+:\d+.*/,""),type)}let stated=firstMatch(lines,TOOL_ERROR)??firstMatch(lines,SHELL_ERROR)??firstMatch(
lines,SIGNAL);if(stated)return onLine(lines,stated.at,stated.groups.find(Boolean));let check2=firstMatch(lines,FAILED_CHECK);if(!check2)return;let finding=onLine(
lines,check2.at,check2.groups.find(Boolean));return/\b(?:expected|got)\b/i.test(finding.message)?{...finding,kind:"assertion_failure"}:finding}function isComplaint(line=""){
return NAMED_ERROR.exec(line)?.index===0||[TOOL_ERROR,SHELL_ERROR,FAILED_CHECK].some(form=>form.test(line))}function onLine(lines,at,message,type){let text2=lines[at]??"",before=text2.slice(0,Math.max(0,text2.indexOf(type??message??""))),[,file,line]=LOCATION4.exec(text2)??
FILE_LABEL.exec(before)??[],isHost=/\.(?:com|org|net|io|dev|local|internal)$/.test(file??"");return{at,isGuess:!0,error_type:type??null,message:toMessage(message),
frames:file&&!isHost?[makeFrame(file,line)]:[]}}var ASSERTION_TYPE=/Assert(?:ion)?(?!Timeout)|ExpectationNotMet|ExpectationFailed|ComparisonFailure|MultipleFailures/,ASSERTION_MESSAGE=/^(?:assert(?:ion)?\b|expect[(.]|Failed asserting|Snapshot .* mismatched|DID NOT (?:RAISE|WARN)|promise (?:resolved|rejected) .* instead of)|Assertion [`'"].* failed/i,
TIMEOUT_TYPE=/Time(?:d)?out|DeadlineExceeded/i,TIMEOUT_MESSAGE=/\btimed out\b|\btimeout of \d|\bexceeded timeout\b|^Timeout\b|\bETIMEDOUT\b|deadline exceeded|Maximum execution time/i,
SYNTAX_TYPE=/^(?:Syntax|Indentation|Tab|Parse|Compile)Error$/,BAD_DATA=/\bJSON\b|^Invalid regular expression|BigInt/;function kindOf({error_type,message}){let type=error_type??
"",[headline=""]=message.slice(0,300).split(`
`);return ASSERTION_TYPE.test(type)||type==="Failed"&&!headline.startsWith("Timeout")||ASSERTION_MESSAGE.test(headline)?"assertion_failure":TIMEOUT_TYPE.test(type)||
TIMEOUT_MESSAGE.test(headline)?"timeout":SYNTAX_TYPE.test(type)&&!BAD_DATA.test(message)||/^Transform failed with \d|^Failed to parse source/.test(headline)?"co\
mpile_error":"runtime_exception"}var FILE_SYSTEM=/^(?:[A-Za-z]:|file:|~)?\/+(?:home|Users|root|tmp|var|private|opt|srv|mnt|usr|app|work\w*|builds?|github|data)\/|^[A-Za-z]:\//,TEMPORARY=/\/(?:tmp|Temp|T)\/[^/]+$/,
QUOTED_INPUT=/(For input string: |invalid literal for \w+\(\) with base \d+: |could not convert string to float: |strconv\.\w+: parsing |invalid value for \w+\(\): |invalid input syntax for type \w+: |^Unexpected token (?=.*JSON)|Duplicate entry )(?:"[^"]*"|'[^']*')?(?:, .* is not valid JSON)?/,
INCIDENTAL=/\?\w+=[^\s'"]*| \(line \d+ column \d+\)/g,RUBY_RECEIVER=/ for (?<=^undefined .{1,120})(?:#<([A-Z]\w*).*|(?:an instance of |.*:)([A-Z]\w*)$)/,VOLATILE=[
[/-/,/\b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b/g],[/\d{4}/,/\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?/g],
[/\d{4}/,/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\d\d? [A-Z][a-z]{2}|[A-Z][a-z]{2} {1,2}\d\d?)\b/g],[/@/,/(?<![\w.+-])[\w.+-]{1,64}@[a-zA-Z][\w-]{0,62}(?:\.[a-zA-Z]{2,20}){1,4}\b|(?<=\w@)[\da-f]{5,8}\b/g],
[/localhost|[:.]\d/,/(?:\blocalhost|\[::1?\]|(?<![\w:])::1?|\b\d{1,3}(?:\.\d{1,3}){3})(?::\d{1,5})?(?!\.?\w)/g],[/:\d|line /,/(?<=\.[a-z]{1,4}:|\bline )\d+(?::\d+)?|\b\d\d:\d\d:\d\d\b/g],
[/0x/,/\b0x[\da-fA-F]+\b/g],[/\d ?[n\u00b5ums]/,/(?<![\w.])\d+(?:\.\d+)?(?: ?(?:[n\u00b5um]?s|(?:milli)?seconds?|secs?|minutes?)|m[\d.]+s)\b/g]],CODE_BEFORE=/\b(?:status|code|HTTP|HTTP Error|errno|os error|signal|responded with)[ :=[(]{0,3}$/i,
ERROR_NUMBER=/\b(?:error|errno)(?: code| number)?[ :=]{0,2}[#(]?$/i,CODE_AFTER=/^:? (?:\(?[A-Z][a-z]+ [A-Z]|Forbidden|Unauthorized|Conflict)/,DATABASE_CODE=/(?:\bORA-|\bSQLSTATE[ :=[(]{0,2})$/;
function maskMessage(message,keepsValues){let withoutData=message.replace(/[\u2018\u2019`]/g,"'").replace(QUOTED_INPUT,"$1#").replace(INCIDENTAL,"").replace(RUBY_RECEIVER,
(_,inspected,named)=>` for ${inspected??named}`.replace("NilClass","nil")).replace(/[^\s'"()<>[\],=]+/g,shortenPath);return VOLATILE.reduce((text2,[mark,pattern])=>mark.
test(text2)?text2.replace(pattern,"#"):text2,withoutData).replace(/[A-Za-z\d]{6,}/g,word=>isRandom(word)?"#":word).replace(/(?:(?<!\w)-)?\d+(?:\.\d+)*/g,(number3,at,text2)=>{
let before=text2.slice(Math.max(0,at-20),at),after=text2.slice(at+number3.length,at+number3.length+20);return isName(number3,before,after)||keepsValues&&isSmallValue(
number3,before)?number3:"#"}).replace(/#(?:[:.,_-]?#)+/g,"#").replace(/\s+/g," ").trim()}function isName(number3,before,after){return/[A-Za-z]$/.test(before)?number3.
length<=2||/(?:[A-Z]|sha)$/.test(before):DATABASE_CODE.test(before)||/^\d{1,5}$/.test(number3)&&ERROR_NUMBER.test(before)?!0:number3.length<=3&&(CODE_BEFORE.test(
before)||number3.length===3&&CODE_AFTER.test(after))}function isSmallValue(number3,before){return/^-?\d{1,3}(?:\.\d{1,2})?$/.test(number3)&&!/(?:[\w#]|[\w#]-|\b(?:id|pid|port)\W{1,4})$/.
test(before)}function shortenPath(word){if(!word.includes("/")&&!word.includes("\\"))return word.includes(".")?withoutBundleHash(word):word;let path=word.replace(
/\\+/g,"/");if(/^(?!file)\w+:\/\//.test(path))return withoutBundleHash(path);if(TEMPORARY.test(path))return"#";let name=path.slice(path.lastIndexOf("/")+1);return FILE_SYSTEM.
test(path)||/\.[A-Za-z]\w{0,7}[:.\d]{0,16}$/.test(name)?withoutBundleHash(name):path}function withoutBundleHash(name){return name.replace(/(?:[.-]([\w-]{8})|(?:^|[.-])([\da-f]{6,64}))(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css)\b)/,
(whole,mixed,hex)=>(hex?/\d/.test(hex):!/^[A-Z]?[a-z_-]+(?:[A-Z][a-z]{2,})?\d{0,3}$/.test(mixed))?"":whole)}function isRandom(word){let digitRuns=word.match(/\d+/g)?.
length??0;if(digitRuns===0)return!1;if(/^[\da-fA-F]+$/.test(word))return!/^E?\d+$/.test(word);if(digitRuns>=3||word.length<8)return digitRuns>=2;let caseChanges=word.
match(/[a-z][A-Z]/g)?.length??0,inWords=word.match(/[a-z]{4,}/g)?.join("").length??0;return(digitRuns===2||caseChanges>=3)&&inWords<word.length/2}var LABELLED=/^(?:expected|received|actual|got|left|right|symbol|locator)\b[\w ]{0,30}:|^Argument of type /i,DIFFERENCE=/^[+-] (?!Expected|Received)/,TEST_FILE2=/(?:^|\/)(?:tests?|spec|__tests__)\/[^/]+$|(?:^|[/._-])(?:test|spec|cy)s?[._-][^/]*$|Tests?\.\w+$/,
NAMED_BY_FOLDER=/^(?:route|page|layout|\+page|\+server|__init__|mod|views)$/,CALLERS=2,DETAIL_LINES=8,FIRST_RANDOM_PORT=32768,fingerprintOf=error2=>identify(error2).
fingerprint;function identify(error2){let kind=error2.kind??kindOf(error2),type=bareType(error2),frame=ownFrame(error2),file=frame?fileName(frame):"",name=frame?
enclosingName(error2,frame):"",mayBeTest=kind!=="runtime_exception"&&(!name||frame?.file.endsWith(".rs")),isInTest=kind!=="compile_error"&&!!(!frame||TEST_FILE2.
test(frame.file)||mayBeTest),test=isInTest?testName(error2.failing_tests?.[0]??""):"",[first="",...rest]=messageLines(error2.message),message=essence([first,...rest],
isInTest&&kind==="assertion_failure"),deepest=error2.causes?.at(-1),isTelling=countTellingWords(message)>=(type&&kind!=="assertion_failure"?1:2),cause=deepest?`${bareType(
deepest)} ${essence(messageLines(deepest.message),!1)}`.trim():"",place={file,function:test?"":name},steadyName=frame?.file.endsWith(".rs")?"":place.function,site=digest(
[type,message,file,steadyName,test,cause].join(`
`)),keyLines=error2.context?.key;return{fingerprint:keyLines?digest(`${site}
${keyLines}`):site,site,type,message,place,test,cause,details:[...rest.slice(0,DETAIL_LINES).map(line=>maskMessage(line.slice(0,300),!1)),...refusedService((deepest??
error2).message.slice(0,600))],route:routeOf(error2,frame),isTelling,isSpecific:first!==NO_MESSAGE&&(!!(file||test||keyLines)||isTelling)}}function ownFrame({frames}){
return frames.find(isOwn)}var isOwn=({file,in_project})=>in_project||isAbsolutePath(file)&&!isLibraryPath(file);function bareType({error_type}){let type=error_type?.
split(/\.|::|\\/).at(-1)??"";return type==="Error"?"":type}function messageLines(message){return asStored(plainText(message.slice(0,4e3))).split(`
`).map(line=>line.trim()).filter(Boolean)}function essence([first="",...rest],keepsValues){let isDetail=line=>LABELLED.test(line)||first.startsWith("expect(")&&
DIFFERENCE.test(line),details=/[:[{]$|^assert\./.test(first)?rest:rest.filter(isDetail),headline=first.replace(/(?:\. )?Did you mean\b.*| \/\/ [\w. ]+$/i,"");return maskMessage(
[headline,...details.slice(0,6)].join(" ").slice(0,600),keepsValues)}function routeOf({frames,failing_tests},place){let own2=frames.filter(isOwn),inTests=own2.filter(
({file})=>TEST_FILE2.test(file)),script=own2.findLast(frame=>isTopLevel(frame,frames)&&!inTests.includes(frame)),label=frame=>`${fileName(frame)} ${steadyFunction(
frame)}`,labels=place?own2.filter(frame=>!inTests.includes(frame)&&frame!==script).map(label).filter(name=>name!==label(place)):frames.map(steadyFunction).filter(
Boolean),outermostTest=inTests.at(-1);return{callers:[...new Set(labels)].slice(0,CALLERS),test:testName(failing_tests?.[0]??""),testFile:outermostTest?fileName(
outermostTest):"",script:script&&script!==place?fileName(script):""}}function isTopLevel(frame,frames){let caller=frames[frames.indexOf(frame)+1];return/^<(?:module|main)>$/.
test(frame.function??"")||/^Module(?:Job)?\./.test(caller?.function??"")}function refusedService(message){let port=/refused/i.test(message)&&/(?:[\w\]]:|\bport[ =])(\d{2,5})\b(?![:.]\d)/.
exec(message)?.[1];return port?[Number(port)<FIRST_RANDOM_PORT?`port ${port}`:"any port"]:[]}function steadyFunction({file,function:printed}){let name=functionName(
printed??"");return name.length<=2&&withoutBundleHash(file)!==file?"":name}function fileName({file}){let parts=file.split(/[/\\]/),name=withoutBundleHash(parts.
at(-1)??"").replace(/\.\w+$/,"");return NAMED_BY_FOLDER.test(name)&&parts.length>1?`${parts.at(-2)}/${name}`:name}function enclosingName({frames},frame){let caller=ownFrame(
{frames:frames.slice(frames.indexOf(frame)+1)});return steadyFunction(frame)||(caller?.file===frame.file?steadyFunction(caller):"")}function functionName(printed){
let name=printed.slice(0,300).replace(/^(resource|module|data|variable|output|provider) ".*/,block=>block.replace(/\W+/g,"_")).replace(/ \[as .*|\/\d+$|(?:\.<(?:fn|anonymous closure)>|\/<)+$|\[\.\.\.\]|(?:\.func\d+|\.\d+|::\{\{closure\}\}|::h[\da-f]{16})+$/g,
"").replace(/\(\*?\w+\)\./,"").replace(/\(.*/,"").replace(/lambda\$(\w+)\$\d+$/,"$1").split(/[\s.#\\/]|::|->/).at(-1);return!name||/^[<{?]/.test(name)?"":name}function testName(id){
if(/^\S+\.[cm]?[jt]sx?$/.test(id))return"";let parts=/^[\w./:\\#-]+(?=$|[[(]| with data set)/.exec(id)?.[0].split(/::|[.#\\]/);if(!parts)return asStored(id.replace(
/ \(line \d+\)$/,"").replaceAll(" > "," "));let isInClass=/^[A-Z]/.test(parts.at(-2)??"");return asStored(parts.slice(isInClass?-2:-1).join("."))}var REACH={cause:2,near:14,far:24},KEY_LINES=10,STEP=/^\W*(?:\w+ing|start\w*)\b|^\s*[>$] /i,SUCCESS=/^\W*(?:using|cache\w*|restored?|resolved|fetched|installed|added|up to date)\b|\b(?:ok|pass(?:ed)?|success\w*|done|skipped|exited with code)\b|[\u2713\u2714\u221a]/i,
HEADING=/\bFAIL(?:ED|URE)?\b|[\u2716\u2717\u2718\u2715\u00d7\u274c\u25cf] |(?:^|\s)\d+\) \S|\bnot ok\b/,NPM_DETAIL=/^npm (?:error|ERR!) (?!code |errno |path |command |workspace |location |Lifecycle |A complete log|.*_logs)/,
GUTTER=/^[ #|\u2502>:]+/,SOURCE=/^\s*\d+ ?[:|\u2502](?: |$)/,MARKED_SOURCE=/^\s*(?:[=-]{0,4}>|[\u276f\u2192]) *\d+ ?[:|\u2502 ]/,CARET2=/^[\s|\u2502\u00b7]*[\^~]+$/;function contextOf(lines,error2){
if(error2.test||error2.kind==="compile_error")return;let[headline=""]=error2.message.split(`
`,1),type=error2.isGuess?"":error2.error_type?.replace(/^(?:Error|panic)$/,"")??"",isStock=isStockLine(`${type} ${headline}`),isInTest=error2.kind==="assertion_\
failure"||error2.frames.some(({file,in_project})=>in_project&&TEST_FILE2.test(file));if(!error2.isGuess&&!isStock&&!isInTest){let above=lines.slice(Math.max(0,error2.
at-REACH.near),error2.at),near=hashesOfLines(above.filter(line=>HEADING.test(line)));return near?{key:"",near,far:""}:void 0}let said=tellingLines(lines,error2,
headline),anchor=said.findLastIndex(({at})=>at<error2.at)+.5,isBlind=error2.isGuess&&!error2.error_type&&!TROUBLE.test(lines[error2.at]??"")&&!isComplaint(lines[error2.
at]),allKeys=said.flatMap(({at,line},place)=>{if(isBlind&&at>0)return place;if(!error2.isGuess&&(!isStock||line.startsWith(" ")))return[];if(LOCATION4.test(line)||
isComplaint(line))return place;let isCause=isStock&&place<anchor&&anchor-place<REACH.cause;return at>0&&(isCause&&!STEP.test(line)||TROUBLE.test(line))?place:[]}),
centres=[anchor,...allKeys.slice(0,KEY_LINES),...allKeys.slice(-KEY_LINES)],distances=said.map((_,place)=>Math.min(...centres.map(centre=>Math.abs(place-centre)))),
hashesWithin=(from,to)=>hashesOfLines(said.flatMap(({line},place)=>(distances[place]??0)>from&&(distances[place]??0)<=to?line:[])),context={key:hashesWithin(-1,
0),near:hashesWithin(0,REACH.near),far:hashesWithin(REACH.near,REACH.far)};return context.key||context.near?context:void 0}function tellingLines(lines,error2,headline){
let lastStep=lines.findLastIndex((line,at)=>at<error2.at&&STEP.test(line)&&![SUCCESS,TROUBLE,EPILOGUE].some(kind=>kind.test(line)));return lines.flatMap((line,at)=>{
if(!/[A-Za-z]{2}|[\u00c0-\u1fff\u2e80-\ud7ff]/.test(line)||line.startsWith("```"))return[];if(isBesideQuoted(lines,at))return[];if(headline&&line.includes(headline)&&
(at===error2.at||!HEADING.test(line)))return[];if(!error2.isGuess&&/^\s*(?:at |File "|Traceback |\S+:\d+$)/.test(line))return[];let isEpilogue=EPILOGUE.test(line)&&
!/^\s*at /.test(line)&&!NPM_DETAIL.test(line),isProgress=at!==lastStep&&(STEP.test(line)||SUCCESS.test(line));return isEpilogue||isProgress&&!TROUBLE.test(line)&&
!HEADING.test(line)?[]:{at,line}})}function isBesideQuoted(lines,at){let isMarked=place=>MARKED_SOURCE.test(lines[place]??"")||CARET2.test(lines[place+1]??"");return!SOURCE.
test(lines[at]??"")||isMarked(at)?!1:[-3,-2,-1,1,2,3].some(step=>isMarked(at+step))}function hashesOfLines(lines){let masked=asStored(lines.map(line=>line.slice(
0,300)).join(`
`)).split(`
`).map(line=>maskMessage(line,!1).replace(GUTTER,""));return hashesOf(masked.filter(line=>countTellingWords(line)>0).sort())}function hashesOf(texts){return[...new Set(
texts)].flatMap(text2=>text2?hash32(text2).toString(36).padStart(7,"0"):[]).join(" ")}var SHORTEST_TELLING_MESSAGE=12;function compareFailures(one,other){if(!one||!other)return"different";let toSignature=failure2=>"frames"in failure2?signatureOf(
failure2):failure2,[ours,theirs]=[toSignature(one),toSignature(other)],agreement=agreementOf(ours,theirs);if(agreement==="identical"||agreement==="compatible")return"\
same";let otherTests=failedTestsOf(other);return failedTestsOf(one).some(test=>otherTests.some(rival=>isSameTest(test,rival)))?"same_test":ours.error===theirs.error?
"same_error":"different"}function agreementOf(one,other){return one.site!==other.site||one.function&&other.function&&one.function!==other.function?void 0:contradict(
one.details,other.details)||differInContext(one,other)?"other_text":["callers","test","testFile","script"].some(part=>contradict(one[part],other[part]))?"other_\
route":one.callers===other.callers&&one.test===other.test&&one.script===other.script?"identical":"compatible"}function contradict(one,other){return lacks(one,other)&&
lacks(other,one)}function lacks(list2="",wanted=""){return wanted.split(" ").some(hash=>!list2.includes(hash))}function differInContext(one,other){if([one,other].
some(({context,test})=>test&&!context))return!1;let[ours,theirs]=[one,other].map(({context})=>Object.values(context??{}).join(" "));return lacks(ours,other.context?.
key)||lacks(theirs,one.context?.key)?!0:lacks(ours,other.context?.near)&&lacks(theirs,one.context?.near)}function signatureOf(failure2){let{fingerprint,site,details,
route,type,message,place,isSpecific,isTelling}=identify(failure2);return{fingerprint,site,details:hashesOf(details)||void 0,callers:hashesOf(route.callers)||void 0,
test:hashesOf([route.test])||void 0,testFile:hashesOf([route.testFile])||void 0,script:hashesOf([route.script])||void 0,context:failure2.context,isSpecific,error:digest(
`${type}
${message}`),saysMuch:message.length>=SHORTEST_TELLING_MESSAGE&&isTelling,file:place.file||void 0,function:place.function||void 0}}function isSameTest(one,other){
return one.name===other.name&&(!one.file||!other.file||one.file===other.file)}function failedTestsOf(failure2){if(!("frames"in failure2))return[];let reported=failure2.
tests?.filter(({status})=>status==="failed")??[];if(reported.some(({file:file2})=>file2))return reported;let file=failure2.frames.findLast(frame=>frame.in_project&&
isTestFile(frame.file))?.file;return failure2.failing_tests.map((name,place)=>({name,file:place===0?file:void 0}))}var FAILURE_KINDS=["compile_error","assertion_failure","runtime_exception","timeout"];var loosely=(convert,schema)=>pipe(transform(convert),schema),text=_default(string2(),""),flag=prefault(loosely(value=>typeof value=="string"?FLAG_WORDS.get(value.
trim().toLowerCase())??value:value,boolean2()),!1),strings=prefault(loosely(value=>typeof value=="string"?value.split(/[,;\n]/).map(item=>item.trim()).filter(Boolean):
value,array(loosely(item=>typeof item=="number"?String(item):item,string2()))),[]),share=loosely(value=>{let number3=typeof value=="string"?Number.parseFloat(value.
replace(",",".")):value;return typeof number3!="number"||Number.isNaN(number3)?value:number3>1?number3/100:number3},number2().check(_gte(0),_lte(1))),time2=loosely(
value=>{let number3=typeof value=="string"&&(Number(value)||Date.parse(value))||value;return typeof number3=="number"&&number3>1e8&&number3<1e10?number3*1e3:number3},
number2().check(_gte(0),_lte(8e15))),FLAG_WORDS=new Map([["true",!0],["yes",!0],["false",!1],["no",!1]]);function withoutNulls(value){return typeof value!="obje\
ct"||value===null||Array.isArray(value)||!Object.values(value).includes(null)?value:Object.fromEntries(Object.entries(value).filter(([,inner])=>inner!==null))}var ID=/^[A-Za-z0-9][\w-]{0,150}$/;function makeIncidentId(category="",time3=Date.now()){let label=category.toUpperCase().replace(/[^A-Z0-9]/g,"").slice(0,12),stamp=new Date(
time3).toISOString().replace(/[-:]/g,"").replace("T","_").slice(0,15);return["INC",label,stamp,randomSuffix(4)].filter(Boolean).join("_")}function checkId(id){if(ID.
test(id))return id;throw new UsageError(`"${oneLine(String(id),80)}" is not an id.`,'An id has only letters, digits, "_" and "-", as in INC_API_20260215_143022_\
a1b2.')}var REASONS={credentials:"it holds credentials",encrypted:"git encrypts or filters it",ignored:"git ignores it",untracked:"it is untracked",outside:"it is outsi\
de the checkout",unchecked:"git could not say whether it is private",unrelated:"it is untracked, and the fix does not need it"},leftOutSchema=looseObject({file:string2(),
reason:string2()});function describeLeftOut({file,reason}){return`${file} (${Object.hasOwn(REASONS,reason)?REASONS[reason]:reason})`}var runCountSchema=looseObject({runs:number2(),failures:number2()}),warningSchema=object({rule:string2(),message:string2(),file:optional(string2()),line:optional(
number2())}),proofRecordSchema=looseObject({command:string2(),cwd:optional(string2()),suite:optional(string2()),suite_summary:optional(string2()),shell:optional(
string2()),setup:optional(string2()),runs:optional(number2()),timeout_ms:optional(number2()),test_files:optional(array(string2())),commit:nullable(string2()),before:runCountSchema,
after:runCountSchema,test_changes_accepted:boolean2(),test_changes_consent:optional(string2()),warnings:optional(array(warningSchema)),patch:string2(),left_out:optional(
array(leftOutSchema)),proven_at:number2()});function filesOfFix(changed,proof){let unrelated=new Set(proof?.left_out?.flatMap(({file,reason})=>reason==="unrelat\
ed"?file:[]));return changed.filter(file=>!unrelated.has(file))}var FORMAT_VERSION=1,section=(main,shape)=>prefault(loosely(value=>typeof value=="string"?{[main]:value}:withoutNulls(value),looseObject(shape)),{}),frameSchema=object(
{file:string2(),line:nullable(number2()),function:nullable(string2()),in_project:boolean2()}),errorShape={error_type:nullable(string2()),message:string2(),frames:array(
frameSchema)},failureSchema=object({kind:_enum(FAILURE_KINDS),...errorShape,causes:_default(array(object(errorShape)),[]),failing_tests:strings,fingerprint:string2(),
context:optional(object({key:string2(),near:string2(),far:string2()})),parser_version:optional(number2())}),changeSchema=section("file",{file:string2(),lines_changed:_default(
number2(),0),change_type:_default(string2(),"modify"),summary:text}),incidentSchema=looseObject({incident_id:string2().check(_regex(ID,'may have only letters, d\
igits, "_" and "-"')),format_version:optional(number2()),timestamp:time2,symptom:text,root_cause:section("description",{description:text,category:_default(string2(),
"unknown"),confidence:prefault(share,0),file:optional(string2()),line_range:optional(array(number2())),code_snippet:optional(string2()),written_by:optional(string2())}),
fix:section("approach",{approach:text,changes:_default(array(changeSchema),[]),pattern_used:optional(string2()),time_to_fix:optional(number2())}),verification:section(
"status",{status:prefault(loosely(value=>String(value).trim().toLowerCase(),_enum(["verified","partial","unverified"])),"unverified"),regression_tests_passed:flag,
user_journey_tested:flag,success_criteria_met:flag,tests_run:optional(array(string2()))}),tags:strings,files_changed:strings,quality_gates:section("guardian_val\
idated",{guardian_validated:flag,tested_e2e:flag,tested_from_ui:flag,security_reviewed:flag,architect_reviewed:flag}),completeness:section("symptom",{symptom:flag,
root_cause:flag,fix:flag,verification:flag,quality_score:prefault(share,0)}),quality_score:optional(share),session_id:optional(string2()),agent_used:optional(string2()),
pattern_id:optional(string2()),failure:optional(failureSchema),ruled_out:optional(array(string2())),tests_added:optional(array(string2())),tests_changed:optional(
array(string2())),patch:optional(string2()),left_out:optional(array(leftOutSchema)),patch_redacted:optional(boolean2()),proof:optional(proofRecordSchema),not_proven:optional(
looseObject({reason:string2(),command:string2()})),source:optional(loosely(value=>typeof value=="string"?{kind:value}:value,looseObject({kind:string2(),ref:optional(
string2())}))),project:optional(string2()),project_ids:optional(array(string2()))});function filesOf({root_cause,files_changed,fix}){let files=[root_cause.file??
"",...files_changed,...fix.changes.map(({file})=>file)];return[...new Set(files.map(file=>toSlashes(file).replace(/^\.\//,"")))].filter(Boolean)}function leftOutOf(incident){
return[...incident.left_out??[],...incident.proof?.left_out??[]]}function categoryKey(category){return oneLine(category,40).toLowerCase()}function patchOf(incident){return incident.proof?.patch??incident.patch}function withCompleteness(incident){if(incident.completeness.quality_score>0)return incident;let{symptom,root_cause,fix,verification}=incident,completeness={...incident.
completeness,symptom:symptom.length>=20,root_cause:root_cause.description.length>=50,fix:fix.approach!==""&&fix.changes.length>0,verification:verification.status===
"verified",quality_score:incident.quality_score||scoreQuality(incident)};return{...incident,completeness}}function scoreQuality(incident){let{root_cause,fix,verification,
tags}=incident,steps=[[root_cause.description.length>=50,100],[root_cause.description.length>=100,50],[root_cause.confidence>=.7,100],[root_cause.confidence>=.9,
50],[fix.approach.length>=20,150],[fix.changes.length>=1,100],[fix.changes.length>=3,50],[verification.status==="verified",150],[verification.status==="partial",
80],[verification.regression_tests_passed,25],[verification.user_journey_tested,25],[tags.length>=2,50],[tags.length>=3,50],[tags.length>=5,50],[!!incident.prevention,
50]];return Math.min(1,steps.reduce((sum,[isEarned,points])=>sum+(isEarned?points:0),0)/1e3)}var SIZE_LIMIT=32*1048576,DEPTH_LIMIT=100,TOO_LARGE=`is larger than the limit of ${SIZE_LIMIT/1048576} MB`,TOO_DEEP=`is nested deeper than the limit of ${DEPTH_LIMIT}\
 levels`;function checkSize(content,name){if(Buffer.byteLength(content)>SIZE_LIMIT)throw new DejabugError(`The record ${name} ${TOO_LARGE}.`,"Shorten its longes\
t field. Nothing was stored.")}function checkDepth(value,source){if(isTooDeep(value))throw new DejabugError(`${source} ${TOO_DEEP}.`,"Flatten it. Nothing was st\
ored.")}function isTooDeep(value,room=DEPTH_LIMIT){return typeof value!="object"||value===null?!1:room===0||Object.values(value).some(inner=>isTooDeep(inner,room-
1))}var patternSchema=looseObject({pattern_id:string2().check(_regex(ID,'may have only letters, digits, "_" and "-"')),format_version:optional(number2()),name:text,
description:text,detection_signature:strings,applicable_to:strings,solution_template:text,code_example:optional(string2()),tags:strings,related_patterns:strings,
caveats:_default(array(string2()),[]),usage_history:prefault(looseObject({total_uses:_default(number2(),0),successful_uses:_default(number2(),0),by_agent:_default(
record(string2(),number2()),{}),recent_incidents:strings}),{}),success_rate:prefault(share,0),last_used:prefault(time2,0),incident_ids:optional(array(string2()))});var STATED_CONFIDENCE=.8;function expandShortForm(fields){let{category,confidence,file,verified,...rest}=fields,isShort=typeof rest.root_cause=="string",cause=isShort?
{description:rest.root_cause}:withoutNulls(rest.root_cause??{}),given=Object.entries({category,confidence,file}).filter(([,value])=>value!==void 0),defaults=isShort&&
rest.root_cause!==""?{category:"general",confidence:STATED_CONFIDENCE}:{},isVerified=safeParse(flag,verified).data;return{...rest,root_cause:typeof cause=="obje\
ct"&&!Array.isArray(cause)?{...defaults,...Object.fromEntries(given),...cause}:cause,verification:rest.verification??(isVerified===void 0?String(verified):isVerified?
"verified":"unverified")}}function readIncident(file){return readRecord(file,(fields,modified)=>{let given=expandShortForm({timestamp:modified,...fields}),incident=parseForgivingly(incidentSchema,
given,{incident_id:idFromName(file),timestamp:modified});if(!incident.symptom&&!incident.root_cause.description&&!incident.fix.approach)throw new Error("it has \
no symptom, cause or fix");return withCompleteness(incident)})}function readPattern(file){return readRecord(file,fields=>{let older={name:fields.category,detection_signature:[
fields.symptoms,fields.indicators].flat().filter(Boolean),solution_template:[fields.fixes].flat().filter(fix=>typeof fix=="string").join(`
`)},pattern=parseForgivingly(patternSchema,{...older,...fields},{pattern_id:idFromName(file)});if(!pattern.name&&!pattern.description&&!pattern.solution_template)
throw new Error("it has no name, description or solution");return pattern})}function readFields(file){let record2=readJson(file,fields=>fields);return record2?.
ok?record2.value:void 0}function readRecord(file,parse4){return readJson(file,(fields,modified)=>{if(Number(fields.format_version)>FORMAT_VERSION)throw new Error(
`it is in format ${fields.format_version}, which needs a newer dejabug`);return parse4(fields,modified)})}function readJson(file,parse4){try{let stats=node_fs_default.
statSync(file);if(!stats.isFile())throw new Error("it is not a file");if(stats.size>SIZE_LIMIT)throw new Error(`it ${TOO_LARGE}`);let content=decodeText(node_fs_default.
readFileSync(file));if(content.trim()==="")throw new Error("it is empty");if(/^<{7} /m.test(content))throw new Error("it has an unresolved merge conflict");let value=withoutNulls(
parseJson(content)??parseJsonc(content,"it")),fields=safeParse(objectSchema,value).data;if(!fields)throw new Error("it is not a JSON object");if(isTooDeep(fields))
throw new Error(`it ${TOO_DEEP}`);return{ok:!0,value:parse4(fields,stats.mtimeMs)}}catch(error2){return errorCode(error2)==="ENOENT"||errorCode(error2)==="ENOTD\
IR"?void 0:{ok:!1,problem:errorMessage(error2).replace(/\.$/,"")}}}var objectSchema=looseObject({});function parseForgivingly(schema,fields,fallbacks){let rest=fields;
for(let depth of[2,1]){let result=safeParse(schema,{...fallbacks,...rest});if(result.success)return result.data;rest=structuredClone(rest);for(let{path:[outer="",
inner]}of result.error.issues){let section2=rest[String(outer)];depth===2&&typeof inner=="string"&&typeof section2=="object"&&section2?Reflect.deleteProperty(section2,
inner):delete rest[String(outer)]}}return parse3(schema,{...fallbacks,...rest})}function idFromName(file){let name=node_path_default.basename(file,".json");return ID.
test(name)?name:`INC_${digest(name)}`}var QUOTE={words:3,share:.7},isJustNow=time3=>Date.now()-time3<36e5;function findCaptured(memory,incident){if(!incident.root_cause.description||/^(?:audit|transcript|git|capture)$/.
test(incident.source?.kind??""))return;let drafts=node_path_default.join(memory.root,"drafts"),explained=listFolder(notesFolder(memory)).filter(name=>isJustNow(
statIfPresent(node_path_default.join(notesFolder(memory),name))?.mtimeMs??0));return[...listFolder(drafts).filter(isCapture).map(name=>node_path_default.join(drafts,
name)),...explained.map(name=>node_path_default.join(memory.root,"incidents",name))].map(readIncident).flatMap(record2=>record2?.ok&&!record2.value.proof?[record2.
value]:[]).filter(({root_cause,timestamp})=>!root_cause.description||isJustNow(timestamp)).sort((a,b)=>b.timestamp-a.timestamp).find((draft,position)=>describes(
incident,draft,position===0))}function noteCaptures(memory,names){for(let name of names.filter(isCapture))writeAtomic(node_path_default.join(notesFolder(memory),
name),"")}var isCapture=name=>name.startsWith("INC_CAPTURE_"),notesFolder=memory=>node_path_default.join(memory.root,".cache","captured");function withEvidence(incident,captured){
let{failure:failure2,patch,commands,files_changed,fix,verification,source}=captured;return withCompleteness({...incident,failure:incident.proof?incident.failure:
failure2,...!incident.proof&&{patch:incident.patch??patch},commands,source:incident.source??source,files_changed:[...new Set([...incident.files_changed,...files_changed])],
fix:{...incident.fix,approach:incident.fix.approach||fix.approach,changes:fix.changes},verification:{...verification,...incident.verification,status:"verified",
success_criteria_met:!0},completeness:{...incident.completeness,quality_score:0}})}function describes(incident,captured,isLatest){let[named,changed]=[filesOf(incident),
filesOf(captured)],text2=`${incident.symptom} ${incident.root_cause.description} ${incident.fix.approach}`.toLowerCase(),words=new Set(text2.match(WORD)),sharesFile=changed.
some(file=>named.includes(file)||words.has(node_path_default.parse(file.toLowerCase()).name));if(named.length>0&&!sharesFile)return!1;if(compareFailures(incident.
failure,captured.failure)==="same")return!0;if(!isJustNow(captured.timestamp)||incident.failure?.frames.length&&captured.failure?.frames.length)return!1;let quotes=other=>{
let wanted=other.toLowerCase().match(WORD)??[];return wanted.length>=QUOTE.words&&wanted.filter(word=>words.has(word)).length>=QUOTE.share*wanted.length},cause=captured.
root_cause.description;return quotes(titleOf(captured.symptom))||quotes(cause)||sharesFile&&isLatest&&!cause}var WORD=/[\p{L}\p{N}_-]+/gu;var OLD_FOLDER=node_path_default.join(".cache","forgotten");function isHidden(memory,file){return isInMainCheckout(memory,file)?node_fs_default.existsSync(node_path_default.join(memory.root,"forgotten",digest(node_path_default.
basename(file,".json")))):!1}function recordFolders(memory){let stored=memory.roots.flatMap(root=>[...["incidents","drafts",...listFolder(node_path_default.join(root,"archive")).map(name=>node_path_default.
join("archive",name)).sort().reverse()].map(name=>({type:"incident",folder:node_path_default.join(root,name)})),{type:"pattern",folder:node_path_default.join(root,
"patterns")}]);return[{type:"pattern",folder:derivedPatternsFolder(memory)},...stored]}function derivedPatternsFolder(memory){return node_path_default.join(memory.
root,".cache","patterns")}function recordNames(folder){return listFolder(folder).filter(name=>name.endsWith(".json")&&name[0]!=="."&&name!=="manifest.json")}function recordKey(name){return name.
replace(/^(PTN_\w+_[\dA-F]{6})-[\da-f]{8}(?=\.json$|$)/,"$1")}function loadIncident(memory,id){return loadFirst(filesWithId(memory,"incident",id),readIncident)}function filesWithId(memory,type,id){let folders=foldersOf(memory,type),wanted=`${checkId(id)}.json`,namesIn=folder=>type==="pattern"?recordNames(folder).sort().
filter(name=>recordKey(name)===recordKey(wanted)):[wanted],present=folders.flatMap(folder=>namesIn(folder).map(name=>node_path_default.join(folder,name))).filter(
file=>node_fs_default.existsSync(file)&&!isHidden(memory,file));return present.length>0?present:folders.flatMap(folder=>recordNames(folder).filter(name=>!GENERATED_NAME.
test(name)).map(name=>node_path_default.join(folder,name))).filter(file=>{if(isHidden(memory,file))return!1;let record2=type==="incident"?readIncident(file):readPattern(
file);return record2?.ok&&record2.value[`${type}_id`]===id})}var GENERATED_NAME=/_(?:\d{8}_\d{6}_[a-z0-9]{4}|[0-9a-f]{12})\.json$/;function loadFirst([file],read){let record2=file===void 0?void 0:read(file);if(record2?.ok===!1)throw new DejabugError(`${file} cannot be read: ${record2.problem}\
.`,"Mend or delete that file.");return record2?.value}function foldersOf(memory,type){return recordFolders(memory).flatMap(source=>source.type===type?[source.folder]:
[])}var KEPT={head:1e5,tail:4e5,middle:5e5},MARGIN=6e3,SIGNS=[/Traceback \(most|\bpanic(?::|ked)|Exception in thread|Sanitizer: |\bnot ok \d|\bFAIL(?:ED)?\b|\(fail\)|[\u2716\u2718\u2717\u25cf]|Node\.js v\d|\berror(?: TS\d+|\[E\d+\])|\d: (?:fatal )?error/g,
/(?:Error|Exception)\b|\b(?:error|fatal|FATAL|ERROR)\b|[Ff]ail(?:ed|ure)/g],MOST_SIGNS=2e5;function condense(text2){if(text2.length<=1e6)return text2;let[start,
end]=[Math.max(0,text2.search(/\S/)),text2.trimEnd().length],passages=[[start,start+KEPT.head],[end-KEPT.tail,end]],room=KEPT.middle;for(let at of newErrors(text2,
start+KEPT.head))if(!passages.some(([from,to])=>at-MARGIN/2>=from&&at+MARGIN/2<=to)&&(passages.push([at-MARGIN,at+MARGIN]),room-=2*MARGIN,room<=0))break;let[kept,
reached]=["",0];for(let[from,to]of passages.sort(([one],[other])=>one-other))to>reached&&(kept+=(from>reached&&kept?`

`:"")+text2.slice(Math.max(from,reached),to)),reached=Math.max(reached,to);return kept.replace(/\n(?:[ \t\r]*\n){4,2000}/g,`



`)}var UNEVENTFUL=/<(system-out|system-err|StdOut)>.*?<\/\1>|(?:<(?:testcase|test-case)\s[^<]*?(?:\/>|>\s*<\/test-?case>)\s*|<UnitTestResult\s[^<]*?"Passed"[^<]*?\/>\s*){1,500}/gs;
function condenseReport(text2){return text2.length>1e6&&/^\s{0,100}</.test(text2)?text2.replace(UNEVENTFUL,""):text2}function*newErrors(text2,from){let seen=new Set;
for(let sign of SIGNS){sign.lastIndex=from;for(let count=0,match=sign.exec(text2);match&&count<MOST_SIGNS;match=sign.exec(text2),count++){let[line=""]=text2.slice(
match.index,match.index+200).split(`
`,1),shape=line.replace(/[\da-f]*\d[\da-f]*/g,"0");seen.has(shape)||(yield match.index),seen.add(shape)}}}function addTo(groups,key,item){let group=groups.get(key);group?group.push(item):groups.set(key,[item])}var WORD2=/[ \t]{0,40}(?:[>|\u2502]|\[[^\]\n]{0,120}\]:?|\d{1,3}>|[^\s|\u2502]{1,120}[|\u2502]?)/y,CLOSES=/(?:[:|\u2502>\])\u00bb\u203a\u2595\u2503]|\dZ?|^\s*(?:--?|->))$/,TIME=/\d[:.]\d|\d(?:m?s|T\d)\b|\d{4}[-/]\d\d/,
LEVEL=/\b(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|OUT|ERR|std(?:out|err)|\d\d[OE]|[VDIWEF])\b|(?<=\[)(?:debug|info|warn|error)(?=\])/g,PLACE=/^\s*[^\s[]*\.[A-Za-z]\w{0,4}[:(]\d/,
MOST_LINES=.6,MOST_WORDS=10,MOST_STREAMS={always:3,perLine:.25};function peel(lines){let groups=new Map,total=0;lines.forEach((line,at)=>{line&&total++;let word=/^ {0,8}\S/.
test(line)?wordAt(line,0):void 0;word&&addTo(groups,shapeOf(word),at)});let prefixes=[],[count,isRepeated]=[0,!0];for(let members2 of groups.values()){let group=members2.
map(at=>lines[at]??""),isProven=group.length>1||/^\s*(?:[[>]|\S+ *[|\u2502] )/.test(group[0]??"")||TIME.test(wordAt(group[0]??"",0)??""),ends=(isProven||total===1)&&
prefixEnds(group,group.length>=Math.max(3,MOST_LINES*total));if(!ends)continue;let isSpaced=group.every((line,place)=>!/\S/.test(line.charAt(ends[place]??0)));for(let[
place,at]of members2.entries())prefixes[at]=lines[at]?.slice(0,(ends[place]??0)+Number(isSpaced));count+=members2.length,isRepeated&&=isProven}if(count===0)return;
let streams=streamsOf(lines,prefixes);return{lines:streams.flat(),unpadded:streams.flatMap(dedent),prefixes,share:count/total,isRepeated}}function prefixEnds(group,isMostLines){
let ends=group.map(()=>0),closed;for(let count=0;count<MOST_WORDS;count++){let whole=group.map((line,place)=>wordAt(line,ends[place]??0)),[label]=isMostLines&&closed&&
/^\s*[^\s:]*[^\s\d:]:/.exec(whole[0]??"")||[],words=label&&whole.every(word=>word?.startsWith(label))&&new Set(whole).size>1?whole.map(()=>label):whole,[first=""]=words,
shape=shapeOf(first);if(!first||words.some(word=>word!==first&&(!word||shapeOf(word)!==shape))||PLACE.test(first)&&!(closed&&isMostLines&&words.every(word=>word===
first))||closed&&/^(?:\s{3}|\s\t)/.test(first)&&!CLOSES.test(first)||(ends=ends.map((end,place)=>end+(words[place]?.length??0)),(CLOSES.test(first)||isMostLines&&
!closed)&&(closed=ends),/[|\u2502]$/.test(first)||closed&&group.length<=2))break}return closed}function streamsOf(lines,prefixes){let names=streamNames(prefixes),streams=new Map,
name="";return lines.forEach((line,at)=>{let prefix=prefixes[at];name=names[at]??name,addTo(streams,name,line.slice(prefix?.length))}),[...streams.values()]}function streamNames(prefixes){
let names=prefixes.map(prefix=>prefix?.replace(LEVEL,"").replace(/[^\s[\]]+|\s/g,word=>TIME.test(word)?"":word.trim())),given=names.filter(name=>name!==void 0);
return new Set(given).size>Math.max(MOST_STREAMS.always,given.length*MOST_STREAMS.perLine)?names.map(name=>name?.replace(/\d+/g,"")):names}function wordAt(line,from){
return WORD2.lastIndex=from,WORD2.exec(line)?.[0]}function shapeOf(word){return word.replace(LEVEL,"").replace(/[\da-f]*\d[\da-f]*/g,"0").replace(/\b[a-f]{4,}\b|0(?:\W0)+/g,
"0").replace(/\s/g,"")}var MOST_ERRORS=300;function readEach(reports,read){return reports.slice(0,MOST_ERRORS).flatMap(report=>read(report)??[])}function statusOf(word=""){return/^(?:ok$|pass|xpass|success|[\u2713\u2714\u221a])/i.
test(word)?"passed":/^(?:not ok|fail|subfail|error|cancelled|unexpected|[\u2715\u00d7\u2716\u2717\u2718])/i.test(word)?"failed":/^(?:skip|todo|pending|ignored|xfail|expected|incomplete|[\u25cb\u2193\u270e\ufe63\u25a1-])/i.
test(word)?"skipped":void 0}function toTest(name,word){let status=statusOf(word);return name&&status?[{name,status}]:[]}function readCounts(lines,pattern){let summaries=allMatches(
lines,pattern).map(({groups})=>groups.join(" ").slice(0,300));if(summaries.length===0)return;let counts={passed:0,failed:0,skipped:0},total=0;for(let summary of summaries)
for(let[,before,noun,label,after]of summary.matchAll(/\b(\d+) ([a-z]+)|([a-z][a-z ]{0,20}?)[:= ] {0,8}(\d+)/gi)){let word=noun??label??"",status=statusOf(word);
status?counts[status]+=Number(before??after):/^(?:tests?|runs?|examples?|specs?|Ran)\b/i.test(word)&&(total+=Number(before??after))}return{...counts,passed:Math.
max(counts.passed,total-counts.failed-counts.skipped)}}var Outline=class{open=[];enter(indent,name){for(;(this.open.at(-1)?.indent??-1)>=indent;)this.open.pop();
return this.open.push({indent,name}),this.open.slice(-20).map(entry=>entry.name).join(" > ")}};var TYPED=/^\*\* \(([\w.]+)\) (.*)|^((?:\w{1,60}(?:\.|::|\\)){0,8}\w{0,60}(?:Error|Exception))(?: ?:|$) ?(.*)/,SOURCE2=/^\s*(?:> *)?\d+ ?(?:\||:(?: |$))|^\s*(?:\| *)?\^+$/,
JVM_FRAME2=/^\s*at \S+\(\w+\.(?:java|kt|scala|groovy):\d+\)/m;function readErrorText(given,at){let lines=dedent(given).filter(line=>!SOURCE2.test(line)||line.trim().
startsWith("^")),text2=lines.join(`
`).trim();if(text2==="")return;let thrown=JVM_FRAME2.test(text2)?java.read(lines):void 0;if(thrown)return{...thrown,at,isLogged:!1};if(lines.some(line=>JS_FRAME.
test(line)&&!line.includes(".cs:")))return readJsError(lines,at);let stacks=Object.values(STACKS).flatMap(syntax=>readStack3(text2,syntax)??[]),[stack]=stacks.sort(
(one,other)=>one.start-other.start),[first="",...rest]=text2.slice(0,stack?.start).split(`
`).filter(line=>!SOURCE2.test(line)),[type,message]=TYPED.exec(first)?.slice(1).filter(group=>group!==void 0)??[];return{at,error_type:type??null,message:toMessage(
message??first,rest),frames:stack?.frames??[]}}function runnerReader(format2){return{marks:format2.marks,read(lines){let text2=lines.join(`
`),results=findAll(text2,format2.result,format2).flatMap(({name,groups})=>toTest(name,groups.status)),listed=results.filter(({status})=>status==="failed").map(({
name})=>name),headings=findAll(text2,format2.report,format2).map(heading=>{let parent=heading.name.replace(/ > (?!.* > ).*/,"");return listed.includes(parent)&&
!listed.includes(heading.name)?{...heading,name:parent}:heading}),passedLater=new Set(results.filter(({name,status})=>status==="passed"&&listed.includes(name)&&
text2.includes(` flaky
`)).map(({name})=>name)),reports=headings.filter(({name})=>!passedLater.has(name)),others=results.filter(({name,status})=>status!=="failed"||headings.length===0&&
!passedLater.has(name));return{tests:[...reports.flatMap(({name})=>toTest(name,"failed")),...others],counts:format2.totals&&readCounts(lines,format2.totals),errors:readEach(
reports,heading=>readReport2(bodyOf(lines,heading,headings,format2),heading,format2))}}}}function findAll(text2,pattern,{rename}){let lineAt=lineCounter(text2);
return[...pattern?text2.matchAll(pattern):[]].map(({0:whole,index,groups={}})=>{let name=groups.name??"",[at,next]=[lineAt(index),lineAt(index+whole.length)+1];
return{name:rename?.(name)??name,at,next,groups}})}function bodyOf(lines,heading,all,{isHeadingLast,boundary}){let place=all.indexOf(heading);if(!isHeadingLast)
return until(lines.slice(heading.next,all[place+1]?.at),boundary);let above=lines.slice(all[place-1]?.next??0,heading.at);return above.slice(above.findLastIndex(
line=>boundary.test(line))+1)}function readReport2(body,heading,{start,noise,site}){let from=start?seek(body,start):0,placed=site&&body.map(line2=>site.exec(line2)?.
groups).find(Boolean),lines=body.slice(from<body.length?from:0).flatMap(line2=>{let cleaned=[noise,site].reduce((text2,pattern)=>pattern?text2.replace(pattern,""):
text2,line2);return cleaned===line2||cleaned.trim()?cleaned:[]}),{file,line,message}={...heading.groups,...placed},error2=readErrorText(message?[message,...lines]:
lines,heading.at);if(!error2)return;let isAssertion=!error2.error_type&&kindOf(error2)==="runtime_exception"&&!THROWN2.test(error2.message);return{...error2,frames:withTestPlace(
error2.frames,file,line),test:heading.name,kind:isAssertion?"assertion_failure":void 0}}var THROWN2=/^.{0,200}\b(?:exception|thrown)\b/i;var RUNNER_FORMATS={Playwright:{marks:[" \u203A "],result:/^ {2}(?<status>[\u2713\u2718-]) +\d+ (?:\[[^\]\n]+\] \u203a )?\S+:\d+:\d+ \u203a (?<name>.+?)(?: \(retry #\d+\))?(?: \([\d.]+m?[sm]\))?$/gm,
totals:/^ {2}(\d+ (?:passed(?= \([\d.]+m?[smh]\)$)|failed$|skipped$))/,report:/^ {2}\d+\) (?:\[[^\]\n]+\] \u203a )?(?<file>\S+?):(?<line>\d+):\d+ \u203a (?<name>.+?)(?: \u2500+)?$/gm,
boundary:/^ {4}(?:Retry #\d|attachment #\d|Error Context: )|^ {2}\d+ (?:failed|flaky|passed)|^\[\d+\/\d+\] /,rename:name=>name.replaceAll(" \u203A "," > ")},AVA:{
marks:["\u2718 [fail]: ",`
  \u2500
`],result:/^ {2}(?<status>\u2714|- \[(?:skip|todo)\]|\u2718 \[fail\]:) (?<name>.+?)(?: \([\d.]+m?s\))?$/gm,totals:/^ {2}(\d+) (?:tests? )(passed|failed|skipped|todo)$/,
report:/(?<=^ {2}\u2500\n\n|\n\n\n\n) {2}(?!\d+ (?:tests?|hooks?|known|uncaught|unhandled) )(?<name>\S.*)(?=\n\n)/gm,boundary:/^ {2}\u2500$/,start:/^ {2}\w*Error: /,noise:/^ {2}\u203a .*/,
site:/^ {2}(?<file>\S+\.[cm]?[jt]sx?):(?<line>\d+)$/,rename:name=>name.replaceAll(" \u203A "," > ")},Bun:{marks:["(fail) ","(pass) ","bun test v"],result:/^\(?(?<status>(?<=\()(?:pass|fail|skip|todo)(?=\))|^[\u2713\u2717])\)? (?<name>.+?)(?: \[[\d.]+m?s\])?$/gm,
totals:/^ +(\d+ (?:pass|fail|skip|todo))$/,report:/^(?:\(fail\)|\u2717) (?<name>.+?)(?: \[[\d.]+m?s\])?$/gm,isHeadingLast:!0,boundary:/^(?:\((?:pass|skip|todo)\)|\u2713) |^\S+\.[cm]?[jt]sx?:$|^\d+ tests? failed:$/,
start:/^(?:error|\w+Error): /,noise:/^error: /},Deno:{marks:[" => ","ok | "],result:/^ *(?<name>\S.*) \.\.\. (?<status>ok|FAILED|ignored) \((?:\d+m)?\d+[m\u00b5]?s\)$/gm,
totals:/^(?:ok|FAILED) \| (\d+ passed)(?: \(\d+ steps?\))? \| (\d+ failed)(?: \(\d+ steps?\))?(?: \| (\d+ ignored))?/,report:/^(?<name>\S.*) => (?<file>\S+):(?<line>\d+):\d+(?=\nerror: )/gm,
boundary:/^ FAILURES$/,noise:/^error: /,rename:name=>name.replaceAll(" ... "," > ")},Jasmine:{marks:[`  Message:
`],totals:/^(\d+ specs?, \d+ failures?.*)/,report:/^\d+\) (?<name>.+)\n {2}Message:$/gm,boundary:/^\S|^ {2}Message:$/,noise:/^ {2}Stack:$|^ +at <Jasmine>$/},".N\
ET":{marks:["Error Message:","Passed!  - ","Failed!  - ","Test run summary: "],result:/^ *(?<status>[Pp]assed|[Ss]kipped) (?<name>\S.*?) [[(](?:< )?\d[\d .ms]*[\])]$/gm,
totals:/^(?:Passed|Failed)! +- (Failed: .*Skipped: +\d+)/,report:/^ *(?:[Ff]ailed|X) +(?<name>\S.*?)(?: [[(](?:< )?\d[\d .ms]*[\])]$|(?=\n *Error Message:))/gm,
boundary:/^ *(?:(?:Passed|Failed|Skipped)[ !]|Standard (?:Output|Error) Messages:|Test [Rr]un |Results File: )/,noise:/^ *(?:Error Message|Stack Trace):|^ *Test method \S+ threw exception:$|^ +from \S+\.dll .*/},
GoogleTest:{marks:["[  FAILED  ] ","[  PASSED  ] ","[       OK ] "],result:/^\[ +(?<status>OK|SKIPPED) +\] (?<name>[\w/]+\.[\w/]+)/gm,totals:/^\[ +(PASSED|FAILED|SKIPPED) +\] (\d+) tests?\b/,
report:/^\[ {2}FAILED {2}\] (?<name>[\w/]+\.[\w/]+).*/gm,isHeadingLast:!0,boundary:/^\[[ \w=-]{10}\]/,start:/: Failure$|\): error: /,noise:/^unknown file: Failure$/,
site:/^(?<file>.+?)[:(](?<line>\d+)(?:: Failure$|\): error: )/},XCTest:{marks:["Test Case '"],result:/^Test Case '(?:-\[(?:\w+\.)?)?(?<name>[^'\]]+)\]?' (?<status>passed|skipped) /gm,
report:/^Test Case '(?:-\[(?:\w+\.)?)?(?<name>[^'\]]+)\]?' failed .*/gm,isHeadingLast:!0,boundary:/^Test (?:Case|Suite) '/,start:/:\d+: error: /,site:/^(?<file>.+?):(?<line>\d+): error: (?:-\[[^\]]+\]|\S+) : /,
rename:name=>name.replace(" ",".")},"Swift Testing":{marks:[" recorded an issue "],result:/^\S+ +Test (?!run )"?(?<name>.+?)"? (?<status>passed) after /gm,report:/^\S+ +Test "?(?<name>.+?)"? recorded an issue (?:with .* )?at (?<file>\S+?):(?<line>\d+):\d+: (?<message>.*)/gm,
boundary:/^(?!\u21b3)/},ExUnit:{marks:[" test, "," tests, ","     stacktrace:"],totals:/^(?:\d+ (?:doctests?|propert\w+), )*(\d+ tests?, \d+ failures?.*)/,report:/^ +\d+\) (?:test|doctest|property) (?<name>.+ \([\w.]+\))\n +(?<file>\S+\.exs?):(?<line>\d+)$/gm,
boundary:/^\S|^ +The following output was logged/,noise:/^ +stacktrace:$|^ +:\w+\.\w+\(.*/},"Dart and Flutter":{marks:[` [E]
`],report:/^\d\d:\d\d \+\d+(?: ~\d+)? -\d+: (?:(?<file>\S+\.dart): )?(?<name>.+?) +\[E\]$/gm,boundary:/^\d\d:\d\d \+\d|^To run this test again/}};var SUMMARY=/^(?:\[gw\d+\] \[ *\d+%\] )?(PASSED|FAILED|ERROR|XFAIL|XPASS) (\S+\.py(?:::[^\s[]+(?:\[.*?\])?)?)(?: - (.*))?$/,VERBOSE=/^([^\s:]+\.py::\S.*?) (PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)\b/,
TOTALS=/^(?:=+ )?((?:\d+ [a-z]+(?: [a-z]+)?, )*\d+ [a-z]+|no tests ran) in [\d.]+(?:s| seconds)\b/,HEADING2=/^_+ (?!_ )(.+) _+$/,REPORT_END=/^_+ (?!_ ).+ _+$|^={3,}|^-{3,} Captured /,
LOCATION5=/^((?:[A-Za-z]:)?[^\s:][^:]*\.py|<[^>]+>):(\d+):(?: in (\S+)| ([\w.]+))?$/,LINK3=/^(?:The above exception was the direct cause|During handling of the above exception)/,
ONE_LINE=/^(\S+\.py):(\d+): ((?:assert|[\w.]+:) .*)/,MARKED=/^E(?: |$)/,pytest={marks:[".py",...["passed","failed","skipped","deselected","warning","warnings","\
error","errors","ran"].map(word=>`${word} in `)],read(lines){let tests=[...allMatches(lines,SUMMARY).flatMap(({groups:[word,id]})=>id?.includes("::")?toTest(id,
word):[]),...allMatches(lines,VERBOSE).flatMap(({groups:[id,word]})=>toTest(id,word))],errors=lines.some(line=>line.includes(".py"))?readErrors(lines,tests):[];
return{tests,counts:readCounts(lines,TOTALS),errors}}};function readErrors(lines,tests){let headings=allMatches(lines,HEADING2).map(({at})=>at),firstError2=seek(
lines,/^E {3}/);firstError2<(headings[0]??lines.length)&&headings.unshift(lines.slice(0,firstError2).findLastIndex(line=>REPORT_END.test(line)));let unread=new Set(
tests.flatMap(({name,status})=>status==="failed"?name:[])),reported=readEach(headings,start=>{let error2=readPytestReport(until(lines,REPORT_END,start+1),start+
1),title=HEADING2.exec(lines[start]??"")?.[1]?.replace(/^ERROR at \w+ of /,"").replace(/^(\w+)\./,"$1::"),test=error2&&[...unread].find(name=>name.endsWith(`::${title}`));
return test&&unread.delete(test),test?{...error2,test}:error2}),summaries=allMatches(lines,SUMMARY).filter(({groups:[word="",id="",text2]})=>text2&&/^[FE]/.test(
word)&&(reported.length===0||unread.has(id))),places=reported.length===0?allMatches(lines,ONE_LINE):[];return[...reported,...readEach(summaries,summary=>readSummary(
summary,places[summaries.indexOf(summary)]))]}function readPytestReport(report,at){if(!report.some(line=>line.startsWith("E   "))){if(report.some(line=>line.endsWith(
": DocTestFailure"))){let message=toMessage("",until(report,/^$/,seek(report,/^Expected/)));return{at,kind:"assertion_failure",error_type:"DocTestFailure",message,
frames:readFrames(report)}}let native2=at>0?python.read(report):void 0;return native2&&{...native2,at,isLogged:!1}}let parts=[[]];for(let line of report)LINK3.test(
line)?parts.push([]):parts.at(-1)?.push(line);return chain(parts.map(readError2).reverse(),at)}function readError2(lines){let marked=dedent(until(lines,/^(?!E(?: |$))/,
seek(lines,MARKED)).map(line=>line.slice(1))),frames=readFrames(lines),quoted=marked[0]?.trim().startsWith('File "')?python.read(marked):void 0;return quoted?{...quoted,
frames:[...quoted.frames,...frames]}:{...readMessage(marked),frames}}function readMessage(lines){let[first="",...rest]=lines;return(first.startsWith("assert ")?
void 0:readPythonException(lines))??{error_type:first.startsWith("assert ")?"AssertionError":null,message:toMessage(first,rest)}}function readFrames(lines){let frames=[],
listed;for(let line of lines){listed??=/^[> ] {3}\s*(?:async )?def (\w+)/.exec(line)?.[1];let[,file,number3,name]=LOCATION5.exec(line)??/^file (.+), line (\d+)$/.
exec(line)??ONE_LINE.exec(line)?.slice(0,3)??[];file&&(frames.push(makeFrame(file,number3,name??listed)),listed=void 0)}return frames.reverse()}function readSummary({
at,groups:[,test="",brief=""]},place){let[file,line,text2=brief]=place?.groups??[];return{at,...readMessage([text2]),frames:file?[makeFrame(file,line)]:[],test}}var TAG=/<(\/?)(?:[\w.-]+:)?([\w.-]+)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?)>/y,ATTRIBUTE=/([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g,ENTITIES={lt:"\
<",gt:">",amp:"&",quot:'"',apos:"'"},DEEPEST=100;function parseXml(text2){let root={name:"",attributes:{},children:[],text:""},open=[root];for(let at=0;at<text2.
length;){let parent=open.at(-1)??root,find=(mark,from=at)=>(text2.indexOf(mark,from)+1||text2.length+1)-1;TAG.lastIndex=at;let[tag,isClosing,name="",attributes="",
isEmpty]=TAG.exec(text2)??[];if(tag){if(at+=tag.length,isClosing){let depth=open.findLastIndex(element2=>element2.name===name);depth>0&&(open.length=depth);continue}
let element={name,attributes:readAttributes(attributes),children:[],text:""};parent.children.push(element),!isEmpty&&open.length<DEEPEST&&open.push(element)}else if(text2.
startsWith("<![CDATA[",at)){let end=find("]]>");parent.text+=text2.slice(at+9,end),at=end+3}else if(text2.startsWith("<!--",at))at=find("-->")+3;else{let end=find(
"<",at+1);parent.text+=decode2(text2.slice(at,end)),at=end}}return root}function descendants(element,name){return element.children.flatMap(child=>[...child.name===
name?[child]:[],...descendants(child,name)])}function readAttributes(text2){return Object.fromEntries([...text2.matchAll(ATTRIBUTE)].map(([,key,double,single])=>[
key,decode2(double??single??"")]))}function decode2(text2){return text2.replace(/&(?:#x([\da-fA-F]{1,5})|#(\d{1,6})|(lt|gt|amp|quot|apos));/g,(_,hex,decimal,name)=>name?
ENTITIES[name]??"":String.fromCodePoint(hex?Number.parseInt(hex,16):Number(decimal)))}function readTrx(text2){if(!/<TestRun[\s>]|<UnitTestResult\s/.test(text2))return;let root=parseXml(text2),classes=new Map(descendants(root,"UnitTest").map(test=>[
test.attributes.id,descendants(test,"TestMethod")[0]?.attributes.className?.split(",")[0]]));return descendants(root,"UnitTestResult").filter(test=>descendants(
test,"UnitTestResult").length===0).map(result=>{let{testId,testName:testName2="(unnamed test)",outcome}=result.attributes,owner=classes.get(testId),name=owner&&
!testName2.startsWith(owner)?`${owner}.${testName2}`:testName2;return toTest2(result,name,outcome?.replace(/^(?:Timeout|Aborted)$/,"Failed"),["Message","StackTr\
ace"])})}function readNunitXml(text2){if(/<test-(?:run|results)\s/.test(text2))return descendants(parseXml(text2),"test-case").map(test=>{let{fullname,name="(un\
named test)",result}=test.attributes;return toTest2(test,fullname??name,result,["message","stack-trace"])})}function toTest2(result,name,outcome,tags){let status=statusOf(
outcome)??"skipped",[message,details]=tags.map(tag=>descendants(result,tag)[0]?.text);return status==="failed"?{name,status,problem:{message,details}}:{name,status}}function readJsonReport(text2){if(!/"(?:testResults|suites|tests|examples|testsuites|testID)"/.test(text2))return;let report=parseObjectIn(text2);if(report===void 0)
return text2.includes('"testID"')?dart(text2.split(`
`).map(parseJson)):void 0;for(let format2 of[jest,playwright,mocha,rspec,pytest2,ctrf,googleTest]){let tests=format2(report);if(tests)return tests}}function parseObjectIn(text2){let start=text2.search(/^\s*\{/m);return start<0?void 0:parseJson(text2.slice(start,text2.lastIndexOf("}")+1))}var has=(holder,...keys)=>keys.
every(key=>valueAt(holder,key)!==void 0);function toTest3(file,titles,outcome,problem){let status=statusOf(outcome)??"skipped",name=titles.filter(Boolean).join(
" > ");return{file:file.replaceAll("\\","/")||void 0,name,status,...status==="failed"&&{problem}}}var jest=report=>{if(has(report,"testResults","numTotalTests"))
return listAt(report,"testResults").flatMap(suite=>{let[file,tests]=[textAt(suite,"name"),listAt(suite,"assertionResults")],details=textAt(suite,"message").replace(
/^\s*\u25cf Test suite failed to run/,"");return tests.length===0?details?toTest3(file,[file],"failed",{details}):[]:tests.map(test=>toTest3(file,[...listAt(test,"\
ancestorTitles"),textAt(test,"title")],textAt(test,"status"),{details:String(listAt(test,"failureMessages")[0]??"")}))})},PLAYWRIGHT_OUTCOMES={expected:"passed",
flaky:"passed",unexpected:"failed"},playwright=report=>{let testsIn2=(suite,titles)=>[...listAt(suite,"specs").flatMap(spec=>listAt(spec,"tests").map(test=>{let error2=valueAt(
listAt(test,"results")[0],"error"),outcome=PLAYWRIGHT_OUTCOMES[textAt(test,"status")]??"",details=textAt(error2,"stack")||textAt(error2,"message");return toTest3(
textAt(spec,"file"),[...titles,textAt(spec,"title")],outcome,{details})})),...listAt(suite,"suites").flatMap(inner=>testsIn2(inner,[...titles,textAt(inner,"titl\
e")]))];return has(report,"config","suites")?listAt(report,"suites").flatMap(file=>testsIn2(file,[])):void 0},mocha=report=>{if(has(report,"stats","passes","fai\
lures"))return["failures","passes","pending"].flatMap(outcome=>listAt(report,outcome).map(test=>{let[title,error2]=[textAt(test,"title"),valueAt(test,"err")],suites=textAt(
test,"fullTitle").slice(0,-title.length).trim(),problem={message:textAt(error2,"message"),details:textAt(error2,"stack")};return toTest3(textAt(test,"file"),[suites,
title],outcome,problem)}))},rspec=report=>{if(has(report,"examples","summary"))return listAt(report,"examples").map(test=>{let error2=valueAt(test,"exception");
return toTest3(textAt(test,"file_path"),[textAt(test,"full_description")],textAt(test,"status"),{type:textAt(error2,"class").replace(/.*ExpectationNotMetError$/,
""),message:textAt(error2,"message"),details:listAt(error2,"backtrace").join(`
`)})})},pytest2=report=>{if(has(report,"exitcode","tests"))return listAt(report,"tests").map(test=>{let id=textAt(test,"nodeid"),details=["setup","call","teardo\
wn"].map(stage=>textAt(valueAt(test,stage),"longrepr")).find(Boolean);return toTest3(id.split("::")[0]??"",[id],textAt(test,"outcome"),{details})})},ctrf=report=>{
let results=valueAt(report,"results");if(has(results,"tool","tests"))return listAt(results,"tests").map(test=>{let problem={message:textAt(test,"message"),details:textAt(
test,"trace")};return toTest3(textAt(test,"filePath"),[textAt(test,"name")],textAt(test,"status"),problem)})},googleTest=report=>has(report,"testsuites","failur\
es")?listAt(report,"testsuites").flatMap(suite=>listAt(suite,"testsuite")).map(test=>{let details=textAt(listAt(test,"failures")[0],"failure"),outcome=details?"\
failed":textAt(test,"result")==="COMPLETED"?"passed":"skipped";return toTest3(textAt(test,"file"),[`${textAt(test,"classname")}.${textAt(test,"name")}`],outcome,
{details})}):void 0;function dart(events){let ofType=type=>events.filter(event=>textAt(event,"type")===type),started=ofType("testStart").map(event=>valueAt(event,
"test"));if(started.length===0)return;let names=new Map(started.map(test=>[valueAt(test,"id"),textAt(test,"name")])),errors=new Map(ofType("error").reverse().map(
event=>[valueAt(event,"testID"),event]));return ofType("testDone").flatMap(event=>{let id=valueAt(event,"testID"),problem={message:textAt(errors.get(id),"error"),
details:textAt(errors.get(id),"stackTrace")},outcome=valueAt(event,"skipped")?"skipped":textAt(event,"result");return valueAt(event,"hidden")?[]:toTest3("",[names.
get(id)],outcome,problem)})}var SOURCE_FILE=/\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|exs)$/;function readJunitXml(text2){return/<testsuites?[\s/>]|<testcase\s/.test(text2)?testsIn(parseXml(
text2),[]):void 0}function testsIn(parent,suites){return parent.children.flatMap(child=>child.name==="testcase"?toTest4(child,suites):testsIn(child,child.name===
"testsuite"?[...suites,child]:suites))}function toTest4(testcase,suites){let{children,attributes}=testcase,failure2=children.find(({name})=>name==="failure"||name===
"error"),isSkipped=children.some(({name})=>name==="skipped")||/^(?:notrun|disabled|skipped)$/.test(attributes.status??"");if(!failure2||isSkipped)return{...placeOf(
testcase,suites),status:isSkipped?"skipped":"passed"};let{type,message}=failure2.attributes;return{...placeOf(testcase,suites),status:"failed",problem:{type,message,
details:failure2.text}}}function placeOf({attributes},suites){let{classname="",name="(unnamed test)"}=attributes,suiteNames=suites.map(suite=>suite.attributes.name??
""),named=[classname,...suiteNames].find(text2=>SOURCE_FILE.test(text2)),file=(attributes.file??suites.at(-1)?.attributes.file??named)?.replaceAll("\\","/"),titled=(...titles)=>({
file,name:titles.join(" > ").replaceAll(" \u203A "," > ").trim()});return suiteNames[0]==="pytest"&&classname?pytestPlace(classname,name):classname==="test"?titled(
...suiteNames,name):!classname||SOURCE_FILE.test(classname)||name.startsWith(classname)||/^(?:Test|Example|Fuzz)/.test(name)&&/^[a-z][^A-Z]*$|\//.test(classname)||
name.endsWith(` ${classname}`)?titled(name):file?.endsWith(".php")?{file,name:`${attributes.class??classname}::${name}`}:!/^[\w.$]+$/.test(classname)||/\.[cm]?[jt]sx?$/.
test(file??"")?titled(classname,name):{file,name:`${classname}.${name.replace(/\(\)$/,"")}`}}function pytestPlace(classname,name){let parts=classname.split("."),
modules=parts.findLastIndex(part=>!/^[A-Z]/.test(part))+1||1,file=`${parts.slice(0,modules).join("/")}.py`;return{file,name:[file,...parts.slice(modules),name].
join("::")}}var XML_LINE=/^[ \t]*(?:<\?xml[^>]*>)?<(?:testsuites?|testcase|TestRun|UnitTestResult|test-run|test-results)[\s>/]/m;function readReport3(text2){let tests=XML_LINE.
test(text2)?readTrx(text2)??readNunitXml(text2)??readJunitXml(text2):readJsonReport(text2);if(!tests)return;let failed=tests.filter(({status})=>status==="failed");
return{tests,errors:readEach(failed,readProblem)}}var LEADING_PLACE=/^\s*(\S+\.(?:cc|cpp|cxx|h|hpp|go)):(\d+)(?:$|: )/;function readProblem({name,problem={}}){let details=toLines(
(problem.details??"").replace(/^\s*\n/,"").trimEnd()),whole=withMessage(details,problem.message).filter(line2=>line2!==name),error2=readNative(details)??readNative(
whole)??readErrorText(whole,0);if(!error2)return;let[place="",file,line]=LEADING_PLACE.exec(error2.message.split(`
`,1)[0]??"")??[],type=/^[\w.$:\\]*(?:Error|Exception)$/.test(problem.type??"")?problem.type:void 0,[inner,...causes]=details[0]?.includes("[ERR_TEST_FAILURE]")&&
error2.causes||[];return{...error2,error_type:error2.error_type??type??null,...file&&{message:error2.message.slice(place.length).trim(),frames:[makeFrame(file,line)]},
...!error2.error_type&&!type&&{kind:"assertion_failure"},...inner&&{...inner,causes},at:0,isLogged:!1,test:name}}function readNative(details){return details.some(
line=>line.startsWith("E   "))?readPytestReport(details,0):details.some(line=>/^Traceback \(|^thread '|^goroutine \d/.test(line))?readCrash(details):void 0}function withMessage(details,message=""){
let given=toLines(message.trim()),[first=""]=given,typed=details.findIndex(line=>line.endsWith(`Error: ${first}`)),repeated=typed>=0?typed:details.findIndex(line=>line.
includes(first));return repeated<0?[...given,...details]:details.slice(repeated)}var RESULT=/^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ok|FAILED|ignored)\b/,REPORT2=/^---- (.+) stdout ----$/,NOT_ASSERTED=/^(?:called `|index out of|attempt to |range |byte index|slice index|already |not (?:yet )?implemented|internal error|capacity overflow)|: [A-Z]\w+(?: \{|\(|$)/,
EXPECTATION=/\b(?:should|expected|must|want|got)\b/,cargo={marks:["test result: "," ... FAILED"," stdout ----"],read(lines){let recapped=allMatches(lines,/^failures:$/).
flatMap(({at})=>until(lines,/^(?! {4}\S)/,at+1));return{tests:[...allMatches(lines,RESULT).flatMap(({groups:[name,word]})=>toTest(name,word)),...recapped.flatMap(
line=>toTest(line.trim(),"failed"))],counts:readCounts(lines,/^test result: \w+\. (.*ignored)/),errors:readEach(allMatches(lines,REPORT2),header=>readReport4(lines,
header))}}};function readReport4(lines,{at,groups:[test=""]}){let report=until(lines,/^---- .+ stdout ----$|^failures:$/,at+1),crash=readCrash(report);if(crash){
let isAsserted=crash.error_type==="panic"&&(/^tests\//.test(crash.frames[0]?.file??"")||EXPECTATION.test(crash.message))&&!NOT_ASSERTED.test(crash.message);return{
...crash,...isAsserted&&{kind:"assertion_failure"},at,test}}let note=report.findLast(Boolean)?.replace(/^(?:note|Error): /,"")??"",[site="",file,line]=/ at (\S+\.rs):(\d+):\d+$/.
exec(note)??[],message=toMessage(note.replace(site,"")),kind=message.includes("did not panic")?"assertion_failure":"runtime_exception";return{at,kind,error_type:null,
message,frames:file?[makeFrame(file,line)]:[],test}}var RESULT2=/^\s*--- (PASS|FAIL|SKIP): (\S+) \(/,LOGGED=/^\s+([\w.-]+\.go):(\d+):(?: (.*))?$/,COMPLAINT=/\b(?:want|wanted|got|expected|unexpected|should|mismatch|fail\w*|error)\b|^$/i,
goTest={marks:["--- FAIL: ","--- PASS: ","--- SKIP: ","running tests:"],read(lines){let results=allMatches(lines,RESULT2),parents=new Set(results.flatMap(({groups:[
word,name=""]})=>ancestors(name).map(parent=>`${word} ${parent}`))),leaves=results.filter(({groups:[word,name]})=>!parents.has(`${word} ${name}`)),stuck=allMatches(
until(lines,/^$/,seek(lines,/^\s*running tests:$/)),/^\s+(\S+) \(\w+\)$/),failed=leaves.filter(({groups:[word]})=>word==="FAIL"),streamed=streamedOutput(failed.
length>0?lines:[]);return{tests:[...leaves.flatMap(({groups:[word,name]})=>toTest(name,word)),...stuck.flatMap(({groups})=>toTest(groups[0],"failed"))],errors:readEach(
failed,result=>readReport5(lines,result,streamed))}}};function ancestors(name){let parts=name.split("/",10);return parts.slice(1).map((_,depth)=>parts.slice(0,depth+
1).join("/"))}function readReport5(lines,result,streamed){let{at,groups:[,test=""]}=result,race=lines.lastIndexOf("WARNING: DATA RACE",at),isRace=race>=0&&(seek(
lines,RESULT2,race)>=at||/race detected/.test(lines[at+1]??"")),from=lines[at+1]?.startsWith("panic: ")?at:isRace?race:void 0,crash=from===void 0?void 0:go.read(
lines.slice(from));if(crash)return{...crash,at,test};let output=[...streamed.get(test)??[],...until(lines,/^\s*(?:---|===) [A-Z]|^\S/,at+1)],logged=allMatches(output,
LOGGED),entry=logged.find(({groups})=>COMPLAINT.test(groups[2]??""))??logged.at(-1);if(!entry)return readExample(lines,at,test);let[file="",line,text2]=entry.groups,
indent=indentOf(output[entry.at]),rest=until(output,new RegExp(`^\\s{0,${indent}}\\S`),entry.at+1),testify=firstMatch(rest,/^\s+Error: +\t(.*)/),message=testify?
toMessage(testify.groups[0],until(rest,/^\s+Test: /,testify.at+1)):toMessage(text2,rest);return{at,kind:"assertion_failure",error_type:null,message,frames:[makeFrame(
packageFolder(lines,at)+file,line)],test}}function packageFolder(lines,from){return`${firstMatch(lines,/^FAIL\t(\S+)\t/,from)?.groups[0]??""}/`.replace(/^(?:(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/|[^/.]+\.[^/]+\/)?[^/]*\/(?:v\d+\/)?/,
"")}function streamedOutput(lines){let output=new Map,current;for(let line of lines)/^\s*(?:---|===) [A-Z]/.test(line)&&(current=/^=== (?:RUN|CONT|NAME) +(\S+)/.
exec(line)?.[1]),current&&addTo(output,current,line);return output}function readExample(lines,at,test){if(lines[at+1]!=="got:")return;let message=toMessage("",until(
lines,/^(?:FAIL|---|===)/,at+1));return{at,kind:"assertion_failure",error_type:null,message,frames:[],test}}var REPORT3=/^ {2}\u25cf (?!Console$|Validation |Deprecation |Cannot log after)(.+)/,REPORT_END2=/^ {2}\u25cf |^ ?(?:PASS|FAIL) |^Test Suites: |^Summary of all|^-{5,}\|/,
SUITE_FAILED="Test suite failed to run",jest2={marks:["  \u25CF ","Test Suites: ","Tests:  "],read(lines){let reports=allMatches(lines,REPORT3);return{tests:[...reports.
flatMap(report=>nameOf(report)===SUITE_FAILED?[]:toTest(nameOf(report),"failed")),...readList(lines)],counts:readCounts(lines,/^Tests: {2,20}(\d.*\d total|0 total)/),
errors:readEach(reports,header=>readReport6(lines,header))}}};function nameOf({groups:[title=""]}){return title.replaceAll(" \u203A "," > ")}function withRealName(frames,report){
let caret=seek(report,/^ +\| +\^$/),identifier=/^[\w$]+/.exec(report[caret-1]?.slice((report[caret]?.length??0)-1)??"")?.[0],own2=frames.findIndex(frame=>frame.
in_project),[name,alias]=frames[own2]?.function?.replace(/\]$/,"").split(" [as ")??[];if(!identifier||name?.split(".").at(-1)!==identifier)return frames;let real=alias??
(frames[own2+1]?.in_project?frames[own2+1]?.function:null)??null;return frames.map((frame,depth)=>depth===own2?{...frame,function:real}:frame)}function readList(lines){
let outline;return lines.flatMap(line=>{if(/^ ?(?:PASS|FAIL) /.test(line))outline=new Outline;else if(!line.startsWith("  "))outline=void 0;else if(outline){let[
,sign,title=line.trim()]=/^ +([\u2713\u221a\u2715\u00d7]|\u25cb skipped|\u270e todo) (.+)/.exec(line)??[];return toTest(outline.enter(indentOf(line),title.replace(/ \([\d.]+ m?s\)$/,
"")),sign)}return[]})}function readReport6(lines,header){let report=dedent(until(lines,REPORT_END2,header.at+1)),test=nameOf(header);if(test!==SUITE_FAILED){let finding2=readJsError(
report,header.at);return finding2&&{...finding2,frames:withRealName(finding2.frames,report),test}}let typeError=compilers.read(report);if(typeError)return{...typeError,
at:header.at};let syntaxError=report.findIndex(line2=>line2.startsWith("SyntaxError: ")),finding=readJsError(report.slice(Math.max(0,syntaxError)),header.at);if(!finding||
syntaxError<0)return finding;let[,file,message,line]=/^(.{1,300}?\.\w+): (.*) \((\d+):\d+\)/.exec(finding.message)??[];if(file&&message)return{...finding,message,
frames:[makeFrame(file,line),...finding.frames]};let[,path,row]=/^(\S+):(\d+)$/.exec(report[syntaxError-4]??"")??[];return path?{...finding,frames:[makeFrame(path,
row),...finding.frames]}:finding}var REPORT4=/^(?:\[ERROR\] )?(?!Tests run)([\w.$]+(?:\(\S*\))?(?:\[.*\])?) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$|^\d+\) (\w+(?:\[.*\])?\([\w.$]+\))$|^([\w.$]+ > .+) FAILED$|^ {2}JUnit \w+:(\w+:.+)$/,
TOTALS2=/^(?:\[\w+\] )?(Tests run: \d+, +Failures: \d+(?:, Errors: \d+, Skipped: \d+)?)(?:, Flakes: \d+)?$|^OK \((\d+ tests?)\)$|^(\d+ tests?) completed(, .*)|^\[ +(\d+) tests (successful|failed|skipped) +\]$/,
RECAP=/^\[ERROR\] {3}([\w$]+)\.([\w$]+)(?::(\d+))?\S* (?:\u00bb (\w+) ?)?(.*)/,junit={marks:["Tests run: ","<<< ","JUnit ","OK (",` FAILED
`],read(lines){let reports=allMatches(lines,REPORT4).map(({at,groups})=>({at,test:idOf(groups.find(Boolean)??"")})),recapped=reports.length>0?[]:allMatches(lines,
RECAP),listed=allMatches(lines,/^([\w.$]+ > .+) (PASSED|SKIPPED)$/);return{tests:[...reports.flatMap(({test})=>toTest(test,"failed")),...recapped.flatMap(({groups:[
suite,method]})=>toTest(`${suite}.${method}`,"failed")),...listed.flatMap(({groups:[name="",word]})=>toTest(idOf(name),word))],counts:readCounts(lines,TOTALS2),
errors:[...readEach(reports,report=>readReport7(lines,report)),...readEach(recapped,readRecap)]}}};function idOf(printed){return printed.replace(/^(\w+(?:\[.*\])?)\(((?:\w+\.)+[\w$]+|\w+Tests?)\)$/,
"$2.$1").replace(/ > |:/,".").replace(/\(\)$/,"")}function readReport7(lines,{at,test}){let error2=java.read(until(lines,REPORT4,at+1));if(error2)return{...error2,
at,test,isLogged:!1};let[,type,file,line]=/^\s+([\w$]+\.[\w.$]+)(?: at (\S+):(\d+))?$/.exec(lines[at+1]??"")??[];return type?{at,test,error_type:type,message:"",
frames:file?[makeFrame(file,line)]:[]}:void 0}function readRecap({at,groups:[suite,method,line,type,message]}){let frames=line?[makeFrame(`${suite}.java`,line,method)]:
[],error2={at,test:`${suite}.${method}`,error_type:type??null,message:toMessage(message),frames};return type?error2:{...error2,kind:"assertion_failure"}}var REPORT5=/^ *(?:\d+\) )?(Failure|Error|Skipped):$/,REPORT_END3=/^ *(?:\d+\) )?(?:Failure|Error|Skipped):$|^\d+ (?:runs|tests), |^(?:bin\/)?rails test /,TITLE=/^([A-Z][^#]*#.+?)(?: \[([^[\]]+):(\d+)\])?:$/,
RESULTS=new Map([[".","passed"],["S","skipped"]]),minitest={marks:[" assertions, ",`Failure:
`,`Error:
`],read(lines){let reports=allMatches(lines,REPORT5).flatMap(({at,groups:[word]})=>{let[,name,file,line]=TITLE.exec(lines[at+1]??"")??[];return name?{at,word,name,
site:file?[makeFrame(file,line)]:[]}:[]}),listed=allMatches(lines,/^([A-Z][^#]*#.+) = [\d.]+ s = ([.S])$/),failed=reports.filter(({word})=>word!=="Skipped");return{
tests:[...reports.flatMap(({name,word})=>toTest(name,word)),...listed.flatMap(({groups:[name,sign=""]})=>toTest(name,RESULTS.get(sign)))],counts:readCounts(lines,
/^(\d+ (?:runs|tests), \d+ assertions, .*)/),errors:readEach(failed,({at,word,name,site})=>{let error2=readError3(until(lines,REPORT_END3,at+2),word==="Error");
return{...error2,at,frames:[...site,...error2.frames],test:name}})}}};function readError3(lines,isException){let[first="",...rest]=until(lines,/^\s+\S+:\d+:in /),
[,type=null,message=first]=isException&&/^([\w:]+): (.*)/.exec(first)||[],error2={error_type:type,message:toMessage(message,rest),frames:readRubyFrames(lines)};
return isException?error2:{...error2,kind:"assertion_failure"}}var SUMMARY2=/^ {2}(\d+ (?:passing|failing|pending))(?: \(\w+\))?$/,REPORT6=/^ {2}\d+\) (.+)/,mocha2={marks:[" passing (",` failing
`],read(lines){let summary=seek(lines,SUMMARY2);if(summary===lines.length)return;let reports=allMatches(lines,REPORT6).filter(({at})=>at>summary).map(({at})=>({
at,titles:readTitles(lines,at)}));return{tests:[...reports.flatMap(({titles})=>toTest(titles.join(" > "),"failed")),...readList2(lines.slice(0,summary))],counts:readCounts(
lines,SUMMARY2),errors:readEach(reports,({at,titles})=>readReport8(lines,at,titles))}}};function readTitles(lines,at){let head=lines.slice(at,at+12);return head.
slice(0,seek(head,/:$/)+1).map(line=>line.replace(/^ {2}\d+\) |:$/g,"").trim())}function readList2(lines){let outline=new Outline;return lines.flatMap(line=>{let[
,sign,title]=/^ {2,}(?:([\u2713\u2714\u221a-]|\d+\)) )?(\S.*)/.exec(line)??[];return title?toTest(outline.enter(indentOf(line),title.replace(/ \(\d+ms\)$/,"")),sign):[]})}
function readReport8(lines,at,titles){let report=until(lines,REPORT6,at+titles.length),diff=seek(report,/^ {6}(?:\+ expected - actual|actual expected)$/),finding=readJsError(
[...report.slice(0,diff),...report.slice(seek(report,/^\s+at /,diff))],at);return finding&&{...finding,test:titles.join(" > ")}}var RESULT3=/^ *([\u2714\u2716\ufe63\u26a0\u25b6]) (.+) \([\d.]+ms\)( # .*)?$/,CANCELLED="did not finish before its parent",RECAP2=/^\u2716 failing tests:$|^test at .*:\d+$/,nodeSpec={
marks:["\u2139 tests ","\u2139 fail ","\u2716 ","\u25B6 "],read(given){let cancelled=new Set(given.filter((_,at)=>given[at+1]?.includes(CANCELLED)).map(line=>line.
trim())),lines=given.map(line=>cancelled.has(line.trim())&&!line.endsWith("ms)")?`${line} (0ms)`:line),recap=seek(lines,RECAP2),listed=readList3(lines.slice(0,recap)),
leaves=new Map(listed.filter(({status})=>status==="failed").reverse().map(({name})=>[name.split(" > ").at(-1),name])),reports=allMatches(lines,RESULT3).filter(({
at,groups:[sign,,note]})=>sign==="\u2716"&&!note&&(at>recap||recap===lines.length)).map(({at,groups:[,title=""]})=>({at,name:leaves.get(title.split(" > ").at(-1))??
title})),counts=readCounts(lines,/^\u2139 ((?:pass|fail|cancelled|skipped|todo) \d+)$/);if(!counts&&reports.length===0)return;let recapped=leaves.size===0?reports.
flatMap(({name})=>toTest(name,"failed")):[],errors=readEach(reports,({at,name})=>readReport9(lines,at,name)),[first]=errors,crash=first&&isFileCrash(first)?readCrash(
lines.slice(0,Math.min(recap,first.at))):void 0,causes=errors.filter(error2=>!isFileCrash(error2)&&!isCancelled(error2)),read=crash?[crash,...causes]:causes;return{
tests:[...listed,...recapped],counts,errors:read.length>0?read:errors.filter(isCancelled)}}};function isFileCrash({message}){return/^'?test failed'?$/.test(message)}
function isCancelled({message}){return message.includes(CANCELLED)}function readList3(lines){let outline=new Outline,suites=new Set;return lines.flatMap(line=>{
let[,sign,title,note]=RESULT3.exec(line)??/^ *(\u25b6) (.+)/.exec(line)??[];if(!title)return[];let name=outline.enter(indentOf(line),title);return sign==="\u25B6"&&
suites.add(name),suites.has(name)?[]:toTest(name,note?"skipped":sign)})}function readReport9(lines,at,test){let finding=readJsError(dedent(until(lines,/^\S|^ *[\u2714\u2716\ufe63\u25b6] /,
at+1)),at);if(!finding)return;let[,file,line]=/^test at (.+):(\d+):\d+$/.exec(lines[at-1]??"")??[],frames=withTestPlace(finding.frames,file,line);return{...finding,
message:finding.message.replace(/^'(.*)'$/,"$1"),frames,test}}var SECTION=/^There (?:was|were) \d+ (\w+)/,REPORT7=/^\d+\) ([\w\\]+::\w+(?: with data set (?:#\d+|"[^"]*"))?)/,FRAME5=/^(\S.*\.php):(\d+)$/,phpunit={marks:["PH\
PUnit ",", Assertions: "," assertion",`
There w`],read(lines){let tests=[],section2="failure";lines.forEach((line,at)=>{section2=SECTION.exec(line)?.[1]??section2;let[test]=toTest(REPORT7.exec(line)?.[1],
section2);test&&tests.push({...test,at})});let failed=tests.filter(({status})=>status==="failed");return{tests,counts:readCounts(lines,/^(Tests: \d+, Assertions: .*)|^OK \((\d+ tests?), \d+ assertions?\)/),
errors:readEach(failed,({at,name})=>{let error2=readReport10(lines,at);return error2&&{...error2,test:name,...!error2.error_type&&{kind:"assertion_failure"}}})}}};
function readReport10(lines,at){let report=until(lines,/^\d+\) [\w\\]+::|^--$|^(?:FAILURES|ERRORS)!$/,at+1),cause=seek(report,/^Caused by$/);return chain([report.
slice(0,cause),report.slice(cause+1)].filter(part=>part.length>0).map(readError4),at)}function readError4(lines){let[first="",...rest]=until(lines,FRAME5),[,type=null,
message=first]=/^([\w\\]*(?:Error|Exception|\\\w+)): ?(.*)/.exec(first)??[],frames=allMatches(lines,FRAME5).map(({groups:[file="",line]})=>makeFrame(file,line));
return{error_type:type,message:toMessage(message,rest),frames}}var REPORT8=/^ {2}\d+\) (.+)/,REPORT_END4=/^ {2}\d+\) |^Finished in |^An error occurred /,CLASS2=/^\s*([A-Z]\w*(?:::\w+)*):$/,rspec2={marks:["Failure/Error:"," \
examples, "," example, ","rspec ./"],read(lines){let failures=seek(lines,/^Failures:$/),reports=allMatches(lines,REPORT8).filter(({at})=>at>failures),recapped=allMatches(
lines,/^rspec \S+ # (.+)/),headers=reports.length>0?reports:allMatches(lines,/^An error occurred (?:while loading|in a)/);return{tests:[...reports,...recapped].
flatMap(({groups})=>toTest(groups[0],"failed")),counts:readCounts(lines,/^(\d+ examples?, \d+ failures?.*)/),errors:readEach(headers,({at,groups:[test]})=>readReport11(
until(lines,REPORT_END4,at+1),at,test))}}};function readReport11(report,at,test=""){let cause=seek(report,/^\s*# --- Caused by: ---$/),causeLines=report.slice(cause+
1).map(line=>line.replace("# ","")),finding=chain([report.slice(0,cause),causeLines].filter(part=>part.length>0).map(readError5),at);return finding&&{...finding,
...!finding.error_type&&{kind:"assertion_failure"},test}}function readError5(lines){let text2=until(lines,/^\s*(?:# )?\S+:\d+:in /),type=firstMatch(text2,CLASS2),
isException=type&&type.groups[0]!=="Diff",source=seek(text2,/^\s*Failure\/Error:/),sourceEnd=text2[source]?.endsWith("Error:")?seek(text2,/^$/,source):source;return{
error_type:isException?type.groups[0]??null:null,message:toMessage("",dedent(text2.slice(isException?type.at+1:sourceEnd<text2.length?sourceEnd+1:0))),frames:readRubyFrames(
lines)}}var RESULT4=/^ *(ok|not ok) \d+(?: -)? (.+?)(?: # (SKIP|TODO|skip|todo)\b.*| # time=.*)?$/,tap={marks:["TAP version","not ok ","# Subtest: ","# pass ",`
ok 1 `],read(lines){let results=readResults(lines);return{tests:results.filter(({isSuite})=>!isSuite),counts:readCounts(lines,/^# (pass|fail|cancelled|skipped|skip|todo) +(\d+)$/),
errors:readErrors2(lines,results.filter(({status})=>status==="failed"))}}};function readResults(lines){let outline=new Outline,results=[],isTape=lines.some(line=>/^TAP version|^ {4}operator: /.
test(line))&&!lines.some(line=>/# Subtest: |duration_ms/.test(line)),group="",lastIndent=0,failedIndent=0;return lines.forEach((line,at)=>{let indent=indentOf(line),
subtest=/^ *# Subtest: (.+)/.exec(line)?.[1];subtest&&outline.enter(indent,unescaped(subtest));let[,word,title,directive]=RESULT4.exec(line)??[];isTape&&line.startsWith(
"# ")&&(group=`${line.slice(2)} > `);let[test]=title?toTest(group+outline.enter(indent,unescaped(title)),directive??word):[];if(!test)return;let isFailed=test.status===
"failed",blamesTests=indent<failedIndent||lines.slice(at,at+6).some(text2=>text2.endsWith("'subtestsFailed'"));results.push({...test,at,isSuite:isFailed?blamesTests:
indent<lastIndent}),lastIndent=indent,isFailed&&(failedIndent=indent)}),results}function readErrors2(lines,failed){let leaves=failed.filter(({isSuite})=>!isSuite);
if(leaves.length===0){let remains=until(lines,/^\s*\.\.\.$/).filter(line=>!/^\S/.test(line));return remains.some(line=>/^\s+error: /.test(line))?[readYaml(dedent(
remains),0)??[]].flat():[]}return readEach(leaves,test=>{let own2=readReport12(lines,test.at),suite=own2&&isCancelled(own2)?failed.find(({isSuite,at})=>isSuite&&
at>test.at):void 0,error2=(suite&&readReport12(lines,suite.at))??own2;return error2&&{...error2,at:test.at,test:test.name}})}function unescaped(text2){return text2.
replace(/\\([#\\])/g,"$1")}function readReport12(lines,at){if(lines[at+1]?.trim()!=="---")return readComments(lines,at);let end=lines.indexOf(`${" ".repeat(indentOf(
lines[at+1]))}...`,at),finding=readYaml(dedent(lines.slice(at+2,end<0?void 0:end)),at);if(!finding||!isFileCrash(finding))return finding;let previous=lines.slice(
0,at).findLastIndex(line=>RESULT4.test(line)),comments=lines.slice(previous+1,at).map(line=>unescaped(line.replace(/^# (?:Subtest: .*)?/,"")));return readCrash(
comments)??finding}function readComments(lines,at){let comments=until(lines,/^(?!\s*#(?! (?:Subtest:|tests |pass |fail |Looks like)))/,at+1).map(line=>line.replace(
/^\s*#\s*/,"")),places=allMatches(comments,/^(?:\(?(?:from function .* )?in (?:test )?file|at) (\S+?),? line (\d+)[),.]*$/),[first,...rest]=comments.filter((_,index)=>!places.
some(place=>place.at===index));if(!first||places.length===0)return;let frames=places.map(({groups:[file="",line]})=>makeFrame(file,line));return{at,kind:"assert\
ion_failure",error_type:null,message:toMessage(first,rest),frames}}function readYaml(yaml,at){let told=field(yaml,"stack"),stack=told.map(line2=>`at ${line2.trim().
replace(/^at /,"")}`),[message="not ok",...rest]=field(yaml,"error").length>0?field(yaml,"error"):tapeError(yaml,told[0]),[type]=field(yaml,"name"),header=type?
`${type}: ${message}`:message,finding=readJsError([header,...rest,...stack.filter(line2=>/\d\)?$/.test(line2))],at);if(!finding)return;let[,file,line]=/^(.+):(\d+):\d+$/.
exec(field(yaml,"location")[0]??"")??[];return{...finding,error_type:type??(field(yaml,"error").length>0?null:finding.error_type)??(stack.length>0?"Error":null),
frames:withTestPlace(finding.frames,file,line),...field(yaml,"operator").length>0&&{kind:"assertion_failure"}}}function tapeError(yaml,stackHead="not ok"){let[header=stackHead]=stackHead.
includes(": ")?[]:field(yaml,"message"),values=["expected","actual"].flatMap(key=>field(yaml,key).length>0?`${key}: ${field(yaml,key).join(" ").trim()}`:[]);return[
header.replace(/^Error: /,""),...values]}function field(yaml,key){let at=seek(yaml,new RegExp(`^${key} *: `)),value=yaml[at]?.replace(/^\w+ *: /,"");return value===
void 0?[]:/^[|>]/.test(value)?dedent(until(yaml,/^\S/,at+1)):[/^['"`]/.test(value)?value.slice(1,-1).replace(/\\(['\\])/g,"$1"):value]}var REPORT9=/^(?:FAIL|ERROR): (\w+) \(([\w.]+)\)/,VERBOSE2=/^(\w+) \(([\w.]+)\)(?: \.\.\. (.*))?$/,unittest={marks:[" test in "," tests in ","FAIL: ","ERROR: "],
read(lines){let reports=allMatches(lines,REPORT9),listed=allMatches(lines,VERBOSE2).flatMap(({at,groups})=>{let word=groups[2]??/ \.\.\. (.*)/.exec(lines[at+1]??
"")?.[1];return toTest(idOf2(groups),word)}),hasRun=lines.some(line=>/^Ran \d+ tests? in /.test(line));return{tests:[...reports.flatMap(({groups})=>toTest(idOf2(
groups),"failed")),...listed],counts:hasRun?readCounts(lines,/^(Ran \d+)(?= tests? in )|^(?:OK|FAILED) \((.*)\)$/):void 0,errors:readEach(reports,({at,groups})=>{
let error2=python.read(until(lines,/^={20,}$|^Ran \d+ tests? in /,at+1));return error2&&{...error2,at,isLogged:!1,test:idOf2(groups)}})}}};function idOf2([method,
scope=""]){return scope.endsWith(`.${method}`)?scope:`${scope}.${method}`}var FILE2=String.raw`.{1,200}?\.(?:[cm]?[jt]sx?|vue|svelte)(?::\d+:\d+)?`,FAILED=new RegExp(`^ ?FAIL  ${FILE2}(?: > (.+)$| \\[ )`),VERBOSE3=new RegExp(`^ {1,3}(\
[\u2713\xD7\u2193\u25A1]) ${FILE2} > (.+)`),FILE_RESULT=new RegExp(`^ [\u2713\u276F\u2193] ${FILE2} \\(\\d+ tests?`),UNHANDLED=/^\u23af+ (?:Unhandled Rejection|Uncaught Exception|Startup Error) \u23af/,
SUFFIX=/ \d+ms(?: \(re\w+ x\d+\))?$| \[skipped\]$/,vitest={marks:[" RUN  v"," Test Files ","\u23AF\u23AF","FAIL  "],read(lines){let suites=seek(lines,/^\u23af+ Failed Suites/),
tests=seek(lines,/^\u23af+ Failed Tests/),headers=allMatches(lines,FAILED),failed=headers.filter(({at})=>at<suites||at>tests).flatMap(({groups})=>toTest(groups[0],
"failed")),listed=readList4(lines).filter(({status})=>status!=="failed"||failed.length===0);return{tests:[...failed,...listed],counts:readCounts(lines,/^ {6}Tests {2}(.*)/),
errors:readEach(headers.length>0?headers:allMatches(lines,UNHANDLED),header=>readReport13(lines,header))}}};function readList4(lines){let outline;return lines.flatMap(
line=>{let[,sign,name]=VERBOSE3.exec(line)??[];if(name)return toTest(name.replace(SUFFIX,""),sign);FILE_RESULT.test(line)?outline=new Outline:line===""&&(outline=
void 0);let[,mark,title]=/^ {3,}([\u2713\u00d7\u2193\u25a1\u276f]) (.+)/.exec(line)??[];if(!outline||!title)return[];let full=outline.enter(indentOf(line),title.replace(SUFFIX,
"").replace(/ \(\d+\)$/,""));return/ \(\d+\)$/.test(title)?[]:toTest(full,mark)})}function readReport13(lines,header){let report=until(lines,/^\u23af{3}|^ Test Files /,
seek(lines,/^(?! FAIL )/,header.at+1)),finding=readJsError(report,header.at);if(!finding)return;let[test]=header.groups,[file,line,detail]=firstMatch(report,/^(\S+):(\d+):\d+: ERROR: (.*)/)?.
groups??firstMatch(report,/^ {2}File: (.+?):(\d+):\d+$/)?.groups??[];if(!file)return{...finding,...test&&{test}};let lead=finding.message.split(`
`,detail?2:1).join(`
`);return{...finding,kind:"compile_error",message:lead,frames:[makeFrame(file.replace(/^\/(?=[^/]+$|src\/)/,""),line)]}}var RUNNERS=[vitest,jest2,mocha2,nodeSpec,tap,pytest,unittest,goTest,cargo,junit,rspec2,minitest,phpunit,...Object.values(RUNNER_FORMATS).map(runnerReader)];function readTestRun(lines){
let printed=readAll(RUNNERS,lines).filter(({tests,counts,errors})=>tests.length+errors.length>0||counts),report=printed.length===0?readReport3(lines.join(`
`)):void 0;return report?combine([report]):printed.length>0?combine(printed):void 0}var OPENS_REPORT=/^\s*(?:[^\n<{]{1,300}\n\s*)?(?:[>$] .*\n\s*){0,4}[<{]/;function readReportRun(text2){
let report=OPENS_REPORT.test(text2.slice(0,2e3))?readReport3(text2):void 0;return report&&combine([report])}function combine(runs){let count=status=>runs.reduce(
(sum,run)=>sum+Math.max(run.counts?.[status]??0,namesOf(run.tests,status).length),0),listed=runs.flatMap(({tests})=>tests.map(({file,name,status})=>({file,name,
status})));return{tests:[...new Map(listed.map(test=>[`${test.status} ${test.file} ${test.name}`,test])).values()],counts:{passed:count("passed"),failed:count("\
failed"),skipped:count("skipped")},errors:runs.flatMap(({errors})=>errors).sort((one,other)=>one.at-other.at)}}function namesOf(tests,wanted){return[...new Set(
tests.filter(({status})=>status===wanted).map(({name})=>name))]}var MOST_LAYERS=6,WIDESPREAD=.5;function readText2(text2,{isWhole=!1}={}){let run=readReportRun(isWhole?text2:condenseReport(text2));if(!run)return readLines(toLines(
isWhole?text2:condense(text2)));let{passed,failed}=run.counts;return{lines:[`A test report with ${passed} passed and ${failed} failed`],run,errors:run.errors}}function readLines(given){
let best=reindented(outdented(readOnce(given))),{lines}=best,settled;for(let depth=0;depth<MOST_LAYERS;depth++){let layer=peel(lines);if(!layer)break;let[error2]=best.
errors,isUnderstood=error2?!error2.isGuess&&!layer.prefixes[error2.at]:best.run&&layer.share<WIDESPREAD;if(lines===best.lines&&isUnderstood&&(settled=best),settled===
best&&layer.share<WIDESPREAD)break;let namesFile=layer.prefixes.some((text2="")=>/\.[a-z]{1,4}: ?$/.test(text2)),isNeedless=settled!==best&&!namesFile&&layer.isRepeated&&
layer.share>=WIDESPREAD,plain=outdented(readOnce(layer.lines));best=better(best,plain,isNeedless);let unpadded=layer.unpadded.some((line,at)=>line!==layer.lines[at])?
readOnce(layer.unpadded):plain;best=better(best,unpadded,!1),lines=best===unpadded?unpadded.lines:plain.lines}return best}function outdented(reading){let indent=reading.
lines.reduce((least,line)=>line?Math.min(least,indentOf(line)):least,3);if(indent===0||indent===2)return reading;let flush=dedent(reading.lines);return[flush.map(
line=>line&&`  ${line}`),flush].reduce((best,lines)=>better(best,readOnce(lines),!0),reading)}function reindented(reading){let[first="",...rest]=reading.lines;return!reading.
run?.errors.length&&/^(?:\d+\) |[\u2718\u2716\u2714\u2713\u25cf\u2500]|Failed )/.test(first)?better(reading,readOnce([`  ${first}`,...rest]),!1):reading}function better(held,tried,winsTie){
let[before,after]=[worthOf(held),worthOf(tried)];return after>before||winsTie&&after>=Math.floor(before)?tried:held}function readOnce(given){let lines=withoutJsonWrapping(
given),run=readTestRun(lines);if(run?.errors.length)return{lines,run,errors:run.errors};let error2=readCrash(lines)??readEmbedded(lines)??readMention(lines);return{
lines,run,errors:error2?[error2]:[]}}function withoutJsonWrapping(lines){let isWrapper=line=>/^\{"(?:Time":"[^"]*","Action|Action|ImportPath":"[^"]*","Action|log)":/.
test(line);return lines.some(isWrapper)?lines.flatMap(line=>{if(!isWrapper(line))return line;let event=parseJson(line),text2=textAt(event,"Output")||textAt(event,
"log");return text2?toLines(text2.replace(/\n$/,"")):[]}):lines}function worthOf({run,errors:[error2]}){let facts=[error2&&!error2.isGuess,run?.errors.length,run?.
tests.some(({status})=>status==="failed"),error2?.frames.some(({in_project})=>in_project),error2,error2?.error_type,run?.tests.length,run],frames=Math.min(99,[error2,
...error2?.causes??[]].flatMap(each=>each?.frames??[]).length);return facts.reduce((worth,fact)=>worth*2+ +!!fact,0)+frames/100}var PARSER_VERSION=2,FRAME_LIMIT=100,CAUSE_LIMIT=20;function parseFailure(text2,options){return failuresIn(readText2(text2),options,1)[0]}function failuresIn({lines,run,errors},{root},limit){let failed=namesOf(run?.tests??[],"failed"),unexplained=failed.slice(0,1).map(test=>({at:0,test,kind:"asser\
tion_failure",error_type:null,message:NO_MESSAGE,frames:[]}));return(errors.length>0?errors:unexplained).slice(0,limit).map((error2,place)=>{let own2=failed.filter(
name=>name===error2.test);return toFailure(error2,place===0?[...new Set([...own2,...failed])]:own2,lines,root)})}function toFailure(error2,failing_tests,lines,root){let causes=error2.causes?.slice(0,CAUSE_LIMIT)??[],announced=firstMatch(lines.slice(0,50),/^(?: RUN {2}v[\d.]+|rootdir:) ([^,]+)/)?.
groups[0]??"",relate=relateFrames([error2,...causes].flatMap(({frames})=>frames),[root,announced]),toError=({error_type,message,frames})=>({error_type,message,frames:frames.
slice(0,FRAME_LIMIT).map(relate)}),context=contextOf(lines,error2),failure2={kind:error2.kind??kindOf(error2),...toError(error2),causes:causes.map(toError),failing_tests},
fingerprint=fingerprintOf({...failure2,context});return{...failure2,fingerprint,...context&&{context},parser_version:PARSER_VERSION}}function describeOwner({project:{root,git}}){if(!git)return{project:node_path_default.basename(root),project_ids:[digest(root)]};let config2=readText(node_path_default.
join(git.commonDir,"config"))??"",origin=/^\[remote "origin"\][^[]*?^\s*url\s*=\s*(.+)/m.exec(config2)?.[1],inside=relativePath(git.top,root);return{project:node_path_default.
basename(inMainCheckout(root,git)??root),project_ids:[git.commonDir,...origin?[origin]:[]].map(place=>digest(`${canonical(place)}#${inside}`))}}function makeOwnershipTest(memory){
if(memory.mode==="local")return()=>!0;let mine=describeOwner(memory).project_ids;return ids=>ids?ids.some(id=>mine.includes(id)):memory.mode==="custom"}function canonical(place){
return place.trim().replaceAll("\\","/").replace(/^\w+:\/\//,"").replace(/^[^/]*@/,"").replace(/^([\w.-]{2,}):/,"$1/").replace(/\/?(?:\.\/?)?(?:\.git)?\/?$/,"")}var TEXT_LIMIT=32e3,PATCH_LIMIT=5e5,REMEDY='Give at least {"symptom": "\u2026", "root_cause": "\u2026", "fix": "\u2026"}. Nothing was stored.';function makeIncident(memory,input,about){
checkDepth(input,about.source);let{proof:_claimed,...fields}=parseWith(looseObject({}),withoutNulls(input),{...about,remedy:REMEDY}),given=parseWith(incidentSchema,
{incident_id:"INC",timestamp:about.time??Date.now(),...expandShortForm(fields)},{...about,remedy:REMEDY});if(given.symptom.trim()==="")throw new DejabugError(`${about.
source} has no symptom.`,REMEDY);let{root}=memory.project,{root_cause,fix}=given,{proof}=about,symptom=plainText(given.symptom).trim(),failure2=given.failure??parseFailure(
symptom,{root}),files=filesOfFix([...new Set(given.files_changed.map(file=>projectPath(root,file)))],proof),changes=fix.changes.length>0?fix.changes:files.map(file=>({
file,lines_changed:0,change_type:"modify",summary:""}));symptom.length>TEXT_LIMIT&&memory.context.warn(`${about.source}: the symptom was cut to ${TEXT_LIMIT} ch\
aracters, from its middle.`);let category=isStatedCategory(categoryKey(root_cause.category))?root_cause.category:"",incident={...memory.mode!=="local"&&describeOwner(
memory),...given,incident_id:"incident_id"in fields?given.incident_id:makeIncidentId(category),format_version:FORMAT_VERSION,symptom:cutMiddle(withoutRoot(symptom,
root),TEXT_LIMIT),root_cause:{...root_cause,...root_cause.file&&{file:projectPath(root,root_cause.file)}},fix:{...fix,changes:changes.map(change=>({...change,file:projectPath(
root,change.file)}))},files_changed:files,...failure2&&{failure:trimFailure(failure2)},...given.patch&&{patch:cutMiddle(given.patch,PATCH_LIMIT)},...proof&&{proof:{
...proof,patch:cutMiddle(proof.patch,PATCH_LIMIT)},verification:{...given.verification,status:"verified",success_criteria_met:!0,regression_tests_passed:given.verification.
regression_tests_passed||proof.suite!==void 0}}};return withCompleteness(redactIncident(incident))}function redactIncident(incident){let clean=redactDeep(incident);
return patchOf(clean)===patchOf(incident)?clean:{...clean,patch_redacted:!0}}function withoutRoot(text2,root){if(root.length<=1)return text2;let relative=replaceFolder(
text2.replaceAll(`file://${encodeURI(root)}/`,""),`${root}/`,"");return root.split(/[\\/]/).length>2?replaceFolder(relative,root,"."):relative}function trimFailure(failure2){
let trim=error2=>({...error2,message:error2.message.slice(0,4e3),frames:error2.frames.filter((frame,depth)=>depth<5||frame.in_project).slice(0,20)});return{...trim(
failure2),causes:failure2.causes.slice(0,5).map(trim),failing_tests:failure2.failing_tests.slice(0,20)}}var import_node_util=require("node:util");function rewriteIncident(file,changed){let written=checkReplaceable(file),read=readIncident(file);if(!written||!read?.ok)return changed;let unknown2=Object.entries(
read.value).filter(([key])=>!(key in incidentSchema.shape));return keepUnread(written,read.value,{...Object.fromEntries(unknown2),...changed})}function checkReplaceable(file){
let written=readFields(file);if(!(Number(written?.format_version)>FORMAT_VERSION))return written;throw new DejabugError(`${file} is in format ${written?.format_version}\
, which needs a newer dejabug.`,"Update dejabug, or store this under another id. Nothing was stored.")}function keepUnread(written,read,changed){if(written==null)
return changed;if((0,import_node_util.isDeepStrictEqual)(read,changed))return written;if(isFields(written)&&isFields(read)&&isFields(changed)){let keys=[...new Set(
[...Object.keys(written),...Object.keys(changed)])];return Object.fromEntries(keys.map(key=>[key,keepUnread(written[key],read[key],changed[key])]))}return Array.
isArray(written)&&!(Array.isArray(read)&&read.length>0)&&Array.isArray(changed)?[...changed,...written]:changed}var isFields=value=>typeof value=="object"&&value!==
null&&!Array.isArray(value);function splitPatch(diff){return diff.split(/(?<=\n)(?=diff --git )/).filter(text2=>text2.startsWith(FILE_HEADER)).map(text2=>{let header=text2.split(`
@@`,1)[0]??"",change=/^new file/m.test(header)?"add":/^deleted file/m.test(header)?"delete":"modify";return{file:fileOf(header.slice(FILE_HEADER.length)),change,
hunks:parseHunks(text2.slice(header.length)),text:text2}})}var FILE_HEADER="diff --git ";function parseHunks(text2){let hunks=[];for(let line of text2.split(/\r?\n/))if(line.startsWith("@@")){let[,start,count,heading]=/^@@ -[\d,]+ \+(\d+)(?:,(\d+))?(?: @@ (.+))?/.
exec(line)??[];hunks.push({...start&&{start:Number(start)+(count==="0"?1:0)},...heading&&{heading},lines:[]})}else/^[ +-]/.test(line)&&hunks.at(-1)?.lines.push(
line);return hunks}function fileOf(header){let names=header.split(`
`,1)[0]??"",name=/^(?:rename|copy) to (.+)/m.exec(header)?.[1]??names.slice((names.length+1)/2).replace("b/",""),escapes={t:"	",n:`
`,r:"\r"};return name.startsWith('"')?name.slice(1,-1).replace(/\\(["\\tnr])/g,(_,char)=>escapes[char]??char):name}var SHORTEST_QUOTE=12,MOST_QUOTES=5e3;async function withholdPrivateFiles(memory,incidents){let{context,project}=memory,contents=incidents.map(incident=>contentsOf(
memory,incident)),files=contents.flat().map(({place})=>place);if(files.length===0)return incidents;let{findPrivateFiles,wasCommitted}=await Promise.resolve().then(()=>__toESM(require("./private-files.js"),1)),
reasons=await findPrivateFiles(memory,files),isMine=makeOwnershipTest(memory),results=[];for(let[at,incident]of incidents.entries()){let withheld=[];for(let content of contents[at]??
[]){let reason=reasons.get(content.place);if(!reason||reason!=="credentials"&&!isMine(incident.project_ids))continue;reason==="untracked"&&(isNeeded(incident,content.
file)||await wasCommitted(context,content.place,topOf(project)))||withheld.push({...content,reason})}results.push(withheld.length>0?without(incident,withheld):incident)}
return results}function contentsOf({project},incident){let{root}=project,{proof,patch,root_cause}=incident,{file,code_snippet:text2}=root_cause,from=base=>part=>{
let place=node_path_default.resolve(base,part.file);return{...part,place,file:relativePath(root,place)}};return[...splitPatch(proof?.patch??"").map(from(topOf(project))),
...splitPatch(patch??"").map(from(root)),...file&&text2?[{file,text:text2,hunks:[]}].map(from(root)):[]].filter(content=>content.hunks.length>0||content.text===
text2||content.text.includes("GIT binary patch"))}function isNeeded(incident,file){let{proof,source}=incident;if(roleOf(file)==="test"||source?.kind==="git"||proof?.
left_out)return!0;if(!proof)return isCode(file);let others=splitPatch(proof.patch).filter(part=>node_path_default.basename(part.file)!==node_path_default.basename(
file)),words=[proof.command,...others.map(({text:text2})=>text2)].join(`
`).split(/[^\w-]+/);return isCode(file)&&words.includes(node_path_default.parse(file).name)}function without(incident,withheld){let{proof:_proof,patch:_patch,...rest}=incident,
clean=blankQuotes(rest,withheld),{proof,patch}=incident,cut=diff=>withheld.reduce((kept,{text:text2})=>kept.replace(text2,""),diff),leftOut=[...new Map(withheld.
map(({file,reason})=>[file,{file,reason}])).values()];withheld.some(({text:text2})=>text2===incident.root_cause.code_snippet)&&delete clean.root_cause.code_snippet;
let quoted=leftOut.find(({file})=>clean.fix.approach.startsWith(`In ${file}, `));return quoted&&/^In .*, (?:replaced|added|removed) `/.test(clean.fix.approach)&&
(clean.fix.approach=`Changed ${quoted.file}.`),{...incident,...clean,...patch!==void 0&&{patch:cut(patch)||void 0},...proof?{proof:{...proof,patch:cut(proof.patch),
left_out:[...proof.left_out??[],...leftOut]}}:{left_out:[...incident.left_out??[],...leftOut]}}}function blankQuotes(record2,withheld){let quotes=withheld.flatMap(
({hunks})=>hunks.flatMap(({lines})=>lines)).slice(0,MOST_QUOTES).flatMap(line=>[line.slice(1).trim(),/[=:]\s*["'`]?([^"'`]+)/.exec(line)?.[1]?.trim()??""]).filter(
quote=>quote.length>=SHORTEST_QUOTE);return JSON.parse(JSON.stringify(record2),(key,value)=>typeof value=="string"&&/^(?:symptom|message|approach|description|summary|code_snippet)$/.
test(key)?quotes.reduce((text2,quote)=>text2.replaceAll(quote,REDACTED),value):value)}function isAlive(pid){try{return process.kill(pid,0)&&!isZombie(pid)}catch(error2){return errorCode(error2)==="EPERM"}}function thisProcess(){let link="/proc/se\
lf/ns/pid";return{pid:process.pid,namespace:node_fs_default.existsSync(link)?node_fs_default.readlinkSync(link):""}}function isZombie(pid){try{let stat=node_fs_default.
readFileSync(`/proc/${pid}/stat`,"latin1");return stat[stat.lastIndexOf(")")+2]==="Z"}catch{return!1}}var STALE_MS=1e4,RENEW_MS=1e3;async function takeLock(folder,waitMs){let deadline=Date.now()+waitMs;for(;;){node_fs_default.mkdirSync(folder,{recursive:!0}),freeIfAbandoned(
folder);let release=await tryLock(folder);if(release||Date.now()>=deadline)return release;await new Promise(resolve=>setTimeout(resolve,5+Math.random()*20))}}async function tryLock(folder){let{lockSync}=await Promise.resolve().then(()=>__toESM(require_proper_lockfile(),1)),own2=node_path_default.join(folder,`${process.
pid}@${ownNamespace()}@${randomSuffix(6)}`),unlock;try{let options={lockfilePath:heldFolder(folder),realpath:!1,stale:STALE_MS,update:RENEW_MS};unlock=lockSync(
folder,{...options,onCompromised:()=>tryRemove(own2)})}catch(error2){if(errorCode(error2)==="ELOCKED")return;throw error2}try{holderFiles(folder).forEach(tryRemove),
node_fs_default.writeFileSync(own2,"")}catch(error2){throw unlock(),error2}return()=>{tryRemove(own2)&&unlock()}}function freeIfAbandoned(folder){let age=ageOf(
folder);(age<-STALE_MS||age<STALE_MS&&holderFiles(folder).filter(isDead).some(tryRemove))&&removeFolder(heldFolder(folder))}var heldFolder=folder=>node_path_default.
join(folder,"held"),ownNamespace=()=>thisProcess().namespace.replace(/\D/g,"");function ageOf(folder){return Date.now()-(statIfPresent(heldFolder(folder))?.mtimeMs??
Number.NEGATIVE_INFINITY)}function holderFiles(folder){return listFolder(folder).flatMap(name=>name.includes("@")?node_path_default.join(folder,name):[])}function isDead(holderFile){
let[pid,namespace]=node_path_default.basename(holderFile).split("@");return namespace===ownNamespace()&&!isAlive(Number(pid))}function tryRemove(file){try{return node_fs_default.
unlinkSync(file),!0}catch{return!1}}var lastYield=Date.now();async function yieldIfBusy(){Math.abs(Date.now()-lastYield)<100||(await new Promise(resolve=>setTimeout(resolve)),lastYield=Date.now())}function journalFolder(memory){return node_path_default.join(memory.root,".cache","journal")}function stampOf(place){let stats=statIfPresent(place);return stats?
`${stats.mtimeMs}:${stats.size}`:""}function addToJournal(memory,entry){node_fs_default.mkdirSync(journalFolder(memory),{recursive:!0}),node_fs_default.writeFileSync(
node_path_default.join(journalFolder(memory),`${Date.now()}-${randomSuffix(6)}`),JSON.stringify(entry))}var WAIT_MS=12e4,DURABLE_BATCH=20;async function withWriteLock(memory,change){let release=await takeLock(node_path_default.join(localFolder(memory,".cache"),"wr\
ite-lock"),WAIT_MS);if(!release)throw new DejabugError(`Another process is still writing to ${memory.root}.`,"Try again when it has ended.");try{return await change()}finally{
release()}}async function writeFiles(memory,folderName,files){for(let[name,content]of files)checkSize(content,name);let writeTo=async root=>{let folder=node_path_default.
join(root,folderName),before=stampOf(folder);for(let[name,content]of files)writeAtomic(node_path_default.join(folder,name),content,{durable:files.size<=DURABLE_BATCH}),
await yieldIfBusy();ifPossible(()=>addToJournal(memory,{folder,before,after:stampOf(folder),names:[...files.keys()]}))};await writeTo(memory.root);let{mirror}=memory,
problem=mirror&&await writeTo(mirror).catch(error2=>expectedOrThrow(error2).message);problem&&memory.context.warn(`Commit the new record before you remove this \
worktree; no copy was kept: ${problem}`)}function ifPossible(step){try{step();return}catch(error2){return expectedOrThrow(error2).message}}function removeFiles(files){
for(let file of files)removeFile(file)}function recordText(record2){return`${JSON.stringify(record2,null,2)}
`}async function storeIncidents(memory,inputs,options={}){let start=Date.now()-inputs.length+1,made=inputs.map((input,position)=>{let source=inputs.length>1?`Inci\
dent ${position+1}`:"The incident";return position%5e3===4999&&memory.context.progress(`Checked ${position+1} of ${inputs.length} incidents`),makeIncident(memory,
input,{source,time:start+position,proof:options.proof??keptProof(memory,input,source)})}),[first]=made;if(!first)return[];let captured=made.length===1&&!options.
isDraft?findCaptured(memory,first):void 0,incidents=await withholdPrivateFiles(memory,captured?[withEvidence(first,captured)]:made),withheld=incidents.flatMap((incident,at)=>leftOutOf(
incident).slice(leftOutOf(made[at]??first).length));withheld.length>0&&memory.context.warn(`Kept out of the record: the content of ${firstNames(withheld.map(describeLeftOut),
5)}.`);let folder=options.isDraft?"drafts":"incidents";return await withWriteLock(memory,async()=>{let files=new Map,storedFile=id=>inputs.length===1?filesWithId(
memory,"incident",id)[0]:node_path_default.join(memory.root,folder,`${id}.json`),isTaken=id=>files.has(`${id}.json`)||node_fs_default.existsSync(node_path_default.
join(memory.root,folder,`${id}.json`));incidents.forEach((incident,position)=>{let isNamed=valueAt(inputs[position],"incident_id")===incident.incident_id;if(captured&&
!isNamed)incident.incident_id=captured.incident_id;else for(;!isNamed&&isTaken(incident.incident_id);)incident.incident_id=makeIncidentId();let replaced=isNamed?
storedFile(incident.incident_id):void 0,name=replaced?node_path_default.basename(replaced):`${incident.incident_id}.json`;files.set(name,recordText(replaced?rewriteIncident(
replaced,incident):incident))}),await writeFiles(memory,folder,files),ifPossible(()=>{let drafts=memory.roots.map(root=>node_path_default.join(root,"drafts")).filter(
drafts2=>!options.isDraft&&statIfPresent(drafts2)),names=[...files.keys(),...captured?[`${captured.incident_id}.json`]:[]];removeFiles(drafts.flatMap(drafts2=>names.
map(name=>node_path_default.join(drafts2,name)))),options.isDraft||noteCaptures(memory,[...files.keys()]);for(let incident of incidents)appendJsonLine(logFile(memory),
logLine(incident))})}),incidents}function logFile(memory){return node_path_default.join(memory.root,"incidents.jsonl")}function logLine(incident){return{version:FORMAT_VERSION,incident_id:incident.
incident_id,timestamp:incident.timestamp,symptom:oneLine(incident.symptom,300),category:incident.root_cause.category,tags:incident.tags,quality_score:incident.completeness.
quality_score,verification_status:incident.verification.status,files_changed:incident.files_changed}}function keptProof(memory,input,source){let[claimed,id]=[valueAt(
input,"proof"),valueAt(input,"incident_id")];if(!claimed)return;checkDepth(input,source);let stored=typeof id=="string"?loadIncident(memory,id):void 0;if(stored?.
proof&&JSON.stringify(stored.proof)===JSON.stringify(claimed))return stored.proof;memory.context.warn(`${source}: its proof was left out, since only "${memory.context.
cli} verify" writes one.`)}function fraction(text2){let value=Number(text2);if(text2.trim()===""||!(value>=0&&value<=1))throw new InvalidArgumentError("Expected a number from 0 to 1.");return value}
function list(text2,earlier=[]){return[...earlier,...text2.split(",").map(item=>item.trim())].filter(Boolean)}var DEFAULT_LIMIT=256*1048576,CHUNK=65536,GROWTH=32;async function readBytes(context,source,limit=DEFAULT_LIMIT){let file=source==="-"?void 0:node_path_default.
resolve(context.cwd,source),tooLarge=()=>new DejabugError(`${file??"The input"} is larger than the limit of ${Math.round(limit/1048576)} MB.`,"Split it, or pass\
 the part that matters.");if(file&&!isStream(file)){if(node_fs_default.statSync(file).size>limit)throw tooLarge();return node_fs_default.readFileSync(file)}let bytes=Buffer.
allocUnsafe(CHUNK),size=0;for await(let chunk of file?node_fs_default.createReadStream(file):readStdin()){if(size+chunk.length>limit)throw tooLarge();if(size+chunk.
length>bytes.length){let larger=Buffer.allocUnsafe(Math.min(limit,(size+chunk.length)*GROWTH));bytes.copy(larger),bytes=larger}size+=chunk.copy(bytes,size)}return bytes.
subarray(0,size)}async function readInput(context,source){return decodeText(await readBytes(context,source))}async function readWords(context,words){return words.length===1&&words[0]==="-"?unspell(await readInput(context,"-")):words.join(" ")}function unspell(text2){return text2.
replace(/\\u00(?:(7b)|5c)/gi,(_,brace)=>brace?"{":"\\")}async function*readStdin(){try{let buffer=Buffer.allocUnsafe(CHUNK);for(;;){let size=node_fs_default.readSync(
0,buffer);if(size===0)return;yield buffer.subarray(0,size)}}catch(error2){if(errorCode(error2)==="EAGAIN")yield*process.stdin;else if(errorCode(error2)!=="EOF")
throw error2}}var storeCommand=(command,terminal)=>{let{context}=terminal,memory=memoryOption(command,terminal);command.description("remember a fixed bug").argument("[file]",
"JSON: an incident, an array or JSON Lines, or - for stdin").option("--symptom <text>","a title line, and any output after it, or - for stdin").option("--cause \
<text>","why it happened").addOption(command.createOption("--root-cause <text>").hideHelp()).option("--fix <text>","what mended it").option("--category <name>",
"such as api, database or config").option("--confidence <share>","how sure the cause is, from 0 to 1",fraction).option("--tags <list>","words to find it by",list).
option("--files <list>","the files that the fix changed",list).addOption(command.createOption("--files-changed <list>").argParser(list).hideHelp()).option("--ve\
rified",'you saw the fix work (only "verify" can prove it)').examples('store --symptom "Cart total is NaN" --cause "Prices arrive as strings" --fix "Parse them \
on load" --verified',"store incidents.json").action(async(file,options)=>{let given=Object.entries({symptom:options.symptom&&await readWords(context,[options.symptom]),
root_cause:options.cause??options.rootCause,fix:options.fix,category:options.category,confidence:options.confidence,tags:options.tags,files_changed:options.files??
options.filesChanged,verified:options.verified}).filter(([,value])=>value!==void 0),source=file??(given.length>0||process.stdin.isTTY?void 0:"-");if(!source&&!options.
symptom)throw new UsageError("There is no incident to store.","Give --symptom with --cause and --fix, or a JSON file.");let records=source?parseRecords(await readInput(
context,source),source==="-"?"The input":source):[{}],stored=await storeIncidents(memory(),records.map(record2=>({...record2,...Object.fromEntries(given)}))),ids=stored.
map(({incident_id})=>incident_id),[only]=stored.length===1?stored:[];terminal.print({ids},()=>only?`Stored ${only.incident_id} (${STANDING_WORDS[standingOf(only)]}\
, quality ${percent(only.completeness.quality_score)})`:`Stored ${plural(ids.length,"incident")}`)})};var runProgram=makeProgram({Remember:{store:async()=>storeCommand}});0&&(module.exports={runProgram});
