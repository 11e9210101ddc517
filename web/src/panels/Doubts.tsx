// What the verdict depends on, as questions with a button for each answer.

import type { JSX } from "preact";
import { configure } from "../actions/configuring";
import { saveConfig } from "../actions/saving";
import { Answer, Paged } from "../controls";
import type { Doubt, Settlement } from "../engine/protocol";
import { tell } from "../notices";
import { isCurrent } from "../results/look";
import { capitalised, sentence, words } from "../words";
import { withAnswer } from "../work/changes";
import { RemarkText } from "./Remarks";

function answer(choice: Settlement): void {
  if (!isCurrent.value || !configure((work, chosen) => withAnswer(work, chosen, choice))) return;
  tell({ text: (t) => t.answerKept, actions: [[(t) => t.saveConfigNow, () => void saveConfig()]] });
}

function Question({ doubt }: { doubt: Doubt }): JSX.Element {
  const t = words.value;
  const withLines = doubt.choices.filter(({ config }) => config);
  return (
    <div class="question" role="group" aria-label={t.doubt}>
      <RemarkText remark={doubt} />
      {doubt.choices.length > 0 && (
        <b>{doubt.choices.some(({ outcome }) => outcome) ? t.howToRead : t.whatToDo}</b>
      )}
      <div class="answers">
        {doubt.choices.map((choice, index) => (
          <Answer
            key={index}
            label={capitalised(choice.reading).replace(/,$/, "")}
            outcome={sentence(choice.outcome)}
            onClick={() => answer(choice)}
          />
        ))}
      </div>
      {withLines.length > 0 && (
        <details>
          <summary>{t.linesOfAnswers}</summary>
          <pre class="output" tabIndex={0}>
            {withLines
              .map(({ reading, config }) => `# ${reading.replace(/,$/, "")}\n${config}`)
              .join("\n")}
          </pre>
        </details>
      )}
    </div>
  );
}

export function Doubts({ doubts }: { doubts: Doubt[] }): JSX.Element | null {
  if (doubts.length === 0) return null;
  return (
    <section class="cards">
      <h2>{words.value.doubts}</h2>
      <Paged items={doubts} each={(doubt, index) => <Question key={index} doubt={doubt} />} />
    </section>
  );
}
