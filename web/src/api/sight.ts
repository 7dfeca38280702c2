/** Tells the server over a socket, once it has its token, whether the page is in sight. */
export function reportSight(socket: WebSocket): void {
  const report = (): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ looking: !document.hidden }));
  };
  socket.addEventListener("open", report);
  document.addEventListener("visibilitychange", report);
  socket.addEventListener("close", () => document.removeEventListener("visibilitychange", report));
}
