// Numbers and names as the page writes them.

export const counted = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const joined = (...parts) => parts.filter(Boolean).join(" · ");

export function languageName(tag) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}

export function tally(problems) {
  const count = (level) => problems.filter((problem) => problem.level === level).length;
  return ["error", "warning"].filter(count).map((level) => counted(count(level), level)).join(", ");
}

export const worst = (problems) =>
  ["error", "warning"].find((level) => problems.some((problem) => problem.level === level)) ?? "";

export const whyNotYet = (state) => (state.proposal ? "Answer the questions under Data first." : "Fix the errors first.");
