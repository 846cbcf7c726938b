import { Component, type ReactNode } from "react";

interface Props {
  fallback(error: Error, retry: () => void): ReactNode;
  children: ReactNode;
}

/** An error boundary: it shows `fallback` if a child throws, in place of a blank page. */
export class Boundary extends Component<Props, { error: Error | null }> {
  state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  render() {
    const { error } = this.state;
    return error
      ? this.props.fallback(error, () => this.setState({ error: null }))
      : this.props.children;
  }
}
