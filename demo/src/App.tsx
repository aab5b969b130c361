import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { Body } from './Body.tsx';
import { CHAPTERS } from './chapters.ts';
import type { Chapter } from './chapters.ts';
import { Home } from './home/Home.tsx';
import { useVisit } from './state/location.ts';
import { forgetPlace } from './state/place.ts';
import { ThemeButton } from './ui/theme.tsx';

function Neighbour({
  chapter,
  rel,
}: {
  chapter: Chapter | undefined;
  rel: 'prev' | 'next';
}): ReactNode {
  if (chapter === undefined) return <span />;
  return (
    <a href={`#/${chapter.path}`} rel={rel} onClick={() => forgetPlace(chapter.path)}>
      <small>{rel === 'next' ? 'Next' : 'Previous'}</small>
      {chapter.title}
    </a>
  );
}

export function App(): ReactNode {
  const visit = useVisit();
  const index = CHAPTERS.findIndex((each) => each.path === visit.path);
  const chapter = CHAPTERS[index];
  const title = chapter?.title ?? 'From a lattice to ML-KEM';
  const menu = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = `${title} · nttkit`;
    const link = menu.current?.querySelector<HTMLElement>('[aria-current]');
    const spare = (menu.current?.clientWidth ?? 0) - (link?.offsetWidth ?? 0);
    menu.current?.scrollTo(link ? link.offsetLeft - spare / 2 : 0, 0);
  }, [title]);

  return (
    <>
      <header>
        <a className="brand" href="#/">
          nttkit
        </a>
        <nav aria-label="Chapters" ref={menu}>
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
        <h1 tabIndex={-1}>{title}</h1>
        <Body key={visit.path} visit={visit}>
          {!chapter && <Home path={visit.path} />}
        </Body>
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
