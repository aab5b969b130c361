import { Suspense, useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { CHAPTERS } from './chapters.ts';
import type { Chapter } from './chapters.ts';
import { usePath } from './state/location.ts';
import { Boundary, Notice } from './ui/Figure.tsx';
import { ThemeButton } from './ui/theme.tsx';

function Contents({ path }: { path: string }): ReactNode {
  return (
    <>
      {path !== '' && (
        <Notice>There is no chapter “{path.slice(0, 40)}”. These are the ones we have.</Notice>
      )}
      <p className="lede">
        Post-quantum key exchange is mostly one sum, done fast: the product of two polynomials. The
        number theoretic transform is how. In these seven chapters every number comes live from
        nttkit, and every figure keeps its state in the address bar, so a link shows others what you
        see.
      </p>
      <ol className="contents">
        {CHAPTERS.map((chapter) => (
          <li key={chapter.path}>
            <a href={`#/${chapter.path}`}>
              <strong>{chapter.title}</strong>
              <span>{chapter.summary}</span>
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}

function Neighbour({
  chapter,
  rel,
}: {
  chapter: Chapter | undefined;
  rel: 'prev' | 'next';
}): ReactNode {
  if (chapter === undefined) return <span />;
  return (
    <a href={`#/${chapter.path}`} rel={rel}>
      <small>{rel === 'next' ? 'Next' : 'Previous'}</small>
      {chapter.title}
    </a>
  );
}

export function App(): ReactNode {
  const path = usePath();
  const index = CHAPTERS.findIndex((each) => each.path === path);
  const chapter = CHAPTERS[index];
  const title = chapter?.title ?? 'Watch the NTT work';
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(title);

  useEffect(() => {
    document.title = `${title} · nttkit`;
    if (shown.current === title) return;
    shown.current = title;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [title]);

  return (
    <>
      <header>
        <a className="brand" href="#/">
          nttkit
        </a>
        <nav aria-label="Chapters">
          {CHAPTERS.map((each, i) => (
            <a
              key={each.path}
              href={`#/${each.path}`}
              aria-current={each === chapter ? 'page' : undefined}
            >
              <span>{i + 1}</span> {each.label}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main>
        {chapter && <p className="kicker">Chapter {index + 1}</p>}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <Boundary key={path}>
          <Suspense fallback={<p aria-busy="true">Loading…</p>}>
            {chapter ? <chapter.Body /> : <Contents path={path} />}
          </Suspense>
        </Boundary>
        {chapter && (
          <nav className="neighbours" aria-label="Previous and next chapter">
            <Neighbour chapter={CHAPTERS[index - 1]} rel="prev" />
            <Neighbour chapter={CHAPTERS[index + 1]} rel="next" />
          </nav>
        )}
      </main>
    </>
  );
}
