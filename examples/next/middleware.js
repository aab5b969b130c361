// Runs in the edge runtime. It keeps the time of a visitor's first request in a cookie that only the
// server can read. Sealing hides a value and does not say who wrote it: for a login, sign it too.
import { NextResponse } from 'next/server';
import { ml_kem768_x25519 as kem } from 'nttkit';
import { open, seal } from 'nttkit/seal';

const info = new TextEncoder().encode('example cookie v1');

export async function middleware(request) {
  const secretKey = Buffer.from(process.env.COOKIE_KEY, 'base64');
  const cookie = Buffer.from(request.cookies.get('since')?.value ?? '', 'base64url');
  const response = NextResponse.next();
  response.headers.set('x-edge-backend', kem.backend);
  try {
    const since = new TextDecoder().decode(await open(cookie, secretKey, { info }));
    response.headers.set('x-visitor-since', String(Number(since)));
  } catch (error) {
    if (error.code !== 'REJECTED') throw error;
    const now = new TextEncoder().encode(String(Date.now()));
    const box = await seal(kem.getPublicKey(secretKey), now, { info });
    response.cookies.set('since', Buffer.from(box).toString('base64url'), { httpOnly: true });
  }
  return response;
}

export const config = { matcher: '/' };
