import { Component, type ReactNode } from "react";

interface Props {
  fallback(error: Error, retry: () => void): ReactNode;
  children: ReactNode;
}

/** Keeps a component that fails from blanking the page. */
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
