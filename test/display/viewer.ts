import { packagePath } from '../../src/package-path';
import { launch } from '../support/desktop';

/** Runs `script` in a Node of its own, which has its own display and signals. */
export function runScript(script: string, env: NodeJS.ProcessEnv, root = packagePath()) {
  const imports = `
    import { show } from './src/display/show.ts';
    import { gradientPicture, stripedScreen } from ${JSON.stringify(packagePath('test/display/fixtures.ts'))};`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', `${imports}\n${script}`];
  return launch(process.execPath, args, { cwd: root, env });
}

/** What `show` rejects with. Fails if anything else is printed, or the process does not end by itself. */
export async function refusal(env: NodeJS.ProcessEnv, root?: string): Promise<string> {
  const script = 'await show(stripedScreen()).catch((error) => process.stdout.write(String(error)))';
  const { status, stdout, stderr } = await runScript(script, env, root).ended;
  if (status !== 0 || stderr || stdout.includes('\n'))
    throw new Error(`status ${status}: ${stdout}${stderr}`);
  return stdout;
}
