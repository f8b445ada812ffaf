import type { RuleLine } from "../generated/protocol";
import { InlineCards } from "../ui/Card";

/** A rule's example, as the server words it, with its cards drawn. */
export function Example({ line }: { line: RuleLine | undefined }) {
  const pieces = line?.example ?? [];
  if (!pieces.length) return null;
  return (
    <p class="example">
      {pieces.map((piece, index) =>
        typeof piece === "string" ? piece : <InlineCards key={index} cards={piece} />,
      )}
    </p>
  );
}
