import { FileArchive, Plus, X } from "lucide-react";
import { buttonClass, Field, IconButton } from "../../../../shell";
import { fileKey, fileSize } from "./validation";

interface FeedPickerProps {
  files: File[];
  onChange(files: File[]): void;
}

/** A file picker that collects files over several choices, and lets each be removed. */
export function FeedPicker({ files, onChange }: FeedPickerProps) {
  function add(input: HTMLInputElement) {
    const chosen = [...files, ...(input.files ?? [])];
    onChange([...new Map(chosen.map((file) => [fileKey(file), file])).values()]);
    // Clear the input, or choosing a removed file again would fire no change event.
    input.value = "";
  }

  return (
    <Field
      label="GTFS files"
      hint="The zips that railways and transit agencies publish. Several become one map."
    >
      {(props) => (
        <>
          <ul className="grid gap-1 empty:hidden">
            {files.map((file) => (
              <li
                key={fileKey(file)}
                className="flex min-w-0 items-center gap-2 rounded-lg bg-sunken pl-3"
              >
                <FileArchive aria-hidden className="size-4 shrink-0 text-muted" />
                <span className="wrap-anywhere min-w-0 flex-1 py-1.5">{file.name}</span>
                <span className="whitespace-nowrap text-muted text-sm">{fileSize(file.size)}</span>
                <IconButton
                  icon={X}
                  label={`Leave out ${file.name}`}
                  onClick={() => onChange(files.filter((other) => other !== file))}
                />
              </li>
            ))}
          </ul>
          <div
            className={`${buttonClass()} relative outline-focus outline-offset-2 hover:border-ink has-focus-visible:outline-2 has-disabled:opacity-50`}
          >
            <Plus aria-hidden className="size-[1.1em]" />
            {files.length ? "Add more files" : "Choose files"}
            <input
              {...props}
              type="file"
              multiple
              accept=".zip,application/zip"
              title=""
              className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
              onChange={(event) => add(event.target)}
            />
          </div>
        </>
      )}
    </Field>
  );
}
