import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';

const system = matchMedia('(prefers-color-scheme: dark)');
const { dataset } = document.documentElement;

function subscribe(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  system.addEventListener('change', listener);
  return () => {
    observer.disconnect();
    system.removeEventListener('change', listener);
  };
}

export const useIsDark = (): boolean =>
  useSyncExternalStore(subscribe, () =>
    dataset['theme'] ? dataset['theme'] === 'dark' : system.matches,
  );

function setTheme(theme: string): void {
  dataset['theme'] = theme;
}

export function ThemeButton(): ReactNode {
  const other = useIsDark() ? 'light' : 'dark';
  return (
    <Button className="quiet theme" onPress={() => setTheme(other)}>
      Go {other}
    </Button>
  );
}
