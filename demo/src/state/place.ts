/** Where a visit starts on the page: at a link's figure, or where the chapter was left. */
import { useLayoutEffect } from 'react';
import type { Visit } from './location.ts';
import { forThisTab, isNumber } from './storage.ts';

/** Charts and fonts arrive after the text and move it, so the place is held for a while. */
const HOLD = 3000;
const TAKING_OVER = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

history.scrollRestoration = 'manual';

let isFirstVisit = true;

const isAtEnd = (): boolean =>
  (document.querySelector('.neighbours')?.getBoundingClientRect().top ?? Infinity) < innerHeight;

/** The next visit to a chapter starts at its top. */
export const forgetPlace = (path: string): void => forThisTab.set(`scroll ${path}`, undefined);

/** Render it with a chapter's body, so that it waits for that. */
export function Place({ visit }: { visit: Visit }): undefined {
  useLayoutEffect(() => {
    const key = `scroll ${visit.path}`;
    const figures = [...document.querySelectorAll<HTMLElement>('.figure')];
    const subject = figures.find(({ id }) => id === visit.subject);
    // What is wrong with a link comes before where it leads.
    const faulty = [subject ?? [], figures]
      .flat()
      .find((each) => each.querySelector(':scope > .notice'));
    const figure = subject && (faulty ?? subject);
    const left = forThisTab.get(key, isNumber) ?? 0;
    // A chapter that was read to its end starts again, unless Back or a reload asks for that place.
    const top = left < 0 && !visit.isReturn ? 0 : Math.abs(left);
    const go = (): void => (figure ? figure.scrollIntoView() : scrollTo(0, top));
    const focused = figure ?? (isFirstVisit ? undefined : document.querySelector('h1'));
    isFirstVisit = false;
    focused?.focus({ preventScroll: true });
    go();

    const observer = new ResizeObserver(go);
    observer.observe(document.body);
    const release = (): void => observer.disconnect();
    const timer = setTimeout(release, HOLD);
    const stay = new AbortController();
    const { signal } = stay;
    for (const type of TAKING_OVER) addEventListener(type, release, { signal, capture: true });
    // Both come before the page changes under the scroll bar.
    for (const type of ['popstate', 'pagehide'])
      addEventListener(type, () => forThisTab.set(key, isAtEnd() ? -scrollY : scrollY), { signal });
    return () => {
      release();
      clearTimeout(timer);
      stay.abort();
    };
  }, [visit]);
}
