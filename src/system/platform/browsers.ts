import path from 'node:path';
import type { Context } from '../context.js';
import { homeFolder } from '../project.js';
import { IS_MACOS, IS_WINDOWS } from './system.js';

const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
/** Every Windows has Edge, so it comes last. */
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** Where installers put Chromium and its relatives, for all users or for one. On these systems none is on PATH. */
export function installedBrowsers(context: Context): string[] {
  const { env } = context;
  if (IS_WINDOWS) {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
    return WINDOWS_APPS.flatMap((app) => folders.flatMap((folder) => (folder ? path.join(folder, app) : [])));
  }
  const folders = IS_MACOS ? ['/Applications', path.join(homeFolder(context), 'Applications')] : [];
  return MAC_APPS.flatMap((app) => folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`));
}
