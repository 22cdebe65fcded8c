// In a sandboxed frame, WebKit takes a policy's 'self' to mean nowhere. So an embed's written policy
// leaves these two open, and this second one, added before anything else runs, closes them to
// every origin but the one that the page came from. Browsers enforce both policies.
const policy = document.createElement("meta");
policy.httpEquiv = "Content-Security-Policy";
policy.content = `connect-src ${location.origin}; base-uri ${location.origin}`;
document.head.append(policy);
