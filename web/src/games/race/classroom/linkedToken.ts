import { useEffect, useState } from "react";

function linkedToken(): string | undefined {
  const linked = location.hash.slice(1);
  return /^[\w.-]+$/.test(linked) ? linked : undefined;
}

/**
 * The token in the URL's fragment, which a browser never sends and so a proxy never logs. The hook
 * keeps it after the page removes it from the URL.
 */
export function useLinkedToken(): string | undefined {
  const [token, setToken] = useState(linkedToken);
  useEffect(() => {
    const follow = () => setToken(linkedToken());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return token;
}
