import { useEffect, useState } from "react";

function linkedToken(): string | undefined {
  const linked = location.hash.slice(1);
  return /^[\w.-]+$/.test(linked) ? linked : undefined;
}

/**
 * The token in the address's fragment, which a browser never sends and a proxy never logs. It
 * stays when the page wipes it from the address.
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
