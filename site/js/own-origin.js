// In a sandboxed frame, WebKit takes a policy's 'self' to mean nowhere. So an embed's written policy
// leaves connections open, and this second one, added before anything else runs, closes them to
// every origin but the one that the page came from. A request must satisfy both.
const policy = document.createElement("meta");
policy.httpEquiv = "Content-Security-Policy";
policy.content = `connect-src ${location.origin}`;
document.head.append(policy);
