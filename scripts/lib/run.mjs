import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '../..');

/**
 * Runs a program in the project's root, with its output shown.
 * @param {string} command
 * @param {string[]} args
 */
export function succeeds(command, args) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm';
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell }).status === 0;
}

/**
 * The browsers that are there: those of these names on the PATH, and then those at these paths.
 * @param {string[]} names
 * @param {string[]} paths
 */
export function installedAs(names, paths) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  // A snap can't read the temporary folders that the tests give it.
  return [...onPath, ...paths].filter((path) => existsSync(path) && !realpathSync(path).endsWith('/snap'));
}

/**
 * The arguments with which Node runs an installed package's command.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 */
export function tool(packageName, command, args) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [join(folder, bin[command] ?? bin), ...args];
}

/**
 * Runs Node, and ends this process too if that fails. The child has already said why.
 * @param {string[]} args
 */
export function runNode(args) {
  if (!succeeds(process.execPath, args)) process.exit(1);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}
