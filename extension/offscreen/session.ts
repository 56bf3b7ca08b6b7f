import { toProblem } from '../../shared/errors.ts';
import type { SessionEvent, Snapshot } from '../messaging/session.ts';
import type { Context } from './context.ts';
import { Revisions } from './revisions.ts';
import { type InnerEvent, reduce, type SessionState } from './session-state.ts';
import { snapshotOf } from './snapshot.ts';
import type { Engine } from './workers/engine.ts';
import type { SearchRequest } from './workers/search-worker.ts';

/** Holds a state, runs the job that it asks for, and hands out its snapshots. */
export class Session {
  readonly #engine: Engine;
  readonly #context: () => Context;
  #state: SessionState;
  readonly #revisions = new Revisions();
  #running?: { request: SearchRequest; controller: AbortController };

  constructor(state: SessionState, engine: Engine, context: () => Context) {
    this.#state = state;
    this.#engine = engine;
    this.#context = context;
  }

  get state(): SessionState {
    return this.#state;
  }

  get snapshot(): Snapshot {
    return snapshotOf(this.#state, this.#revisions.current, this.#context());
  }

  async snapshotAfter(revision: number): Promise<Snapshot> {
    await this.#revisions.after(revision);
    return this.snapshot;
  }

  dispatch(event: SessionEvent | InnerEvent): void {
    this.#state = reduce(this.#state, event, this.#context());
    this.#matchJobToState();
    this.#revisions.advance();
  }

  #matchJobToState(): void {
    const { job } = this.#state;
    const request = 'request' in job ? job.request : undefined;
    if (request === this.#running?.request) return;
    this.#running?.controller.abort();
    this.#running = request && { request, controller: new AbortController() };
    if (this.#running) void this.#run(this.#running.request, this.#running.controller.signal);
  }

  async #run(request: SearchRequest, signal: AbortSignal): Promise<void> {
    // Every outcome passes this gate, so a job that has been ended can publish nothing.
    const publish = (event: InnerEvent) => signal.aborted || this.dispatch(event);
    try {
      const onProgress = (progress: number) => publish({ type: 'progressed', progress });
      publish({ type: 'solved', solution: await this.#engine.solve(request, signal, onProgress) });
    } catch (error) {
      publish({ type: 'failed', problem: toProblem(error) });
    }
  }
}
