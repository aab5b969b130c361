export const metadata = { title: 'A sealed note' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ fontFamily: 'system-ui', maxWidth: '36rem', margin: '3rem auto' }}>
        {children}
      </body>
    </html>
  );
}
