/** What a note is for. The page and the server must give the same. */
export const info = new TextEncoder().encode('example note v1');
