import { Button, Dialog } from "../../../shell";

interface TeamQuestionProps {
  operation: string;
  size: number;
  onUse(spies: number): void;
  onClose(): void;
}

/** Asked before an operation uses up several spies, since one is often enough. */
export function TeamQuestion({ operation, size, onUse, onClose }: TeamQuestionProps) {
  const all = size === 2 ? "both" : `all ${size}`;
  const use = (spies: number) => () => {
    onClose();
    onUse(spies);
  };
  return (
    <Dialog
      title={`Use ${all} spies?`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" onClick={use(size)}>
            Use {all}
          </Button>
          <Button variant="primary" onClick={use(1)}>
            Use one
          </Button>
        </>
      }
    >
      <b>{operation}</b> uses up every spy who takes part. One is enough, unless the target has
      counter-intelligence: two spies halve that defence, and three cancel it.
    </Dialog>
  );
}
