// Holds the real search worker at a chosen point, so that a test can act there without racing it.
import { expect } from 'vitest';

/** Returns a wait for the worker to have answered every call that it gets from now on. */
async function trackCalls(worker) {
  await worker.evaluate(() => {
    const realPost = postMessage;
    Object.assign(self, { calls: [], replies: new Set() });
    addEventListener('message', ({ data }) => self.calls.push(data.id));
    self.postMessage = (reply, ...rest) => {
      realPost(reply, ...rest);
      self.replies.add(reply.id);
    };
  });
  return () => expect.poll(() => worker.evaluate(() => self.calls.filter((id) => !self.replies.has(id)))).toEqual([]);
}

/** Dictionary fetches wait until `release`, and then go ahead, or fail once if told to. */
export async function holdLoading(worker) {
  await worker.evaluate(() => {
    const realFetch = fetch;
    self.fetches = 0;
    self.fetch = async (...args) => {
      if (!args[0].endsWith('.dawg')) return realFetch(...args);
      self.fetches++;
      const fails = await new Promise((resolve) => {
        self.release = resolve;
      });
      self.fetch = realFetch;
      if (fails) throw new Error('the disk is asleep');
      return realFetch(...args);
    };
  });
  const fetches = () => worker.evaluate(() => self.fetches);
  return {
    fetches,
    answered: await trackCalls(worker),
    reached: () => expect.poll(fetches).toBe(1),
    release: ({ fails = false } = {}) => worker.evaluate((value) => self.release(value), fails),
  };
}

/** The next search stops after its first slice until `release`. */
export async function holdSearching(worker) {
  await worker.evaluate(() => {
    const [realNow, realPost] = [Date.now, MessagePort.prototype.postMessage];
    let time = 0;
    Date.now = () => (time += 1000);
    MessagePort.prototype.postMessage = function (...args) {
      Date.now = realNow;
      MessagePort.prototype.postMessage = realPost;
      self.release = () => realPost.apply(this, args);
    };
    self.release = undefined;
  });
  return {
    answered: await trackCalls(worker),
    reached: () => expect.poll(() => worker.evaluate(() => Boolean(self.release))).toBe(true),
    release: () => worker.evaluate(() => self.release()),
  };
}

/** Records every word that the view shows from now on, however briefly. */
export async function recordWords(view) {
  await view.evaluate(() => {
    window.seenWords = new Set();
    new MutationObserver(() => {
      for (const { textContent } of document.querySelectorAll('.word')) window.seenWords.add(textContent);
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  return () => view.evaluate(() => [...window.seenWords]);
}
