"use strict";
const form = document.getElementById("filter");
const { words, verdict, kind, toggle, tally } = form.elements;
const claims = [...document.querySelectorAll(".claim")];
const texts = new Map(claims.map((claim) => [claim, claim.dataset.text.toLowerCase()]));

function filter() {
  const wanted = words.value.toLowerCase().split(/\s+/);
  for (const claim of claims) {
    claim.hidden = !(
      wanted.every((word) => texts.get(claim).includes(word)) &&
      claim.dataset.verdicts.includes(verdict.value) &&
      claim.dataset.kind.includes(kind.value)
    );
  }
  for (const paper of document.querySelectorAll(".paper")) {
    paper.hidden = !paper.querySelector(".claim:not([hidden])");
  }
  tally.value = `${claims.filter((claim) => !claim.hidden).length} of ${claims.length} claims`;
}

function openLinked() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (target) {
    if (target.hidden) form.reset();
    filter();
    target.open = true;
    target.scrollIntoView();
  }
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
toggle.addEventListener("click", () => {
  const open = toggle.textContent === "Expand all";
  for (const claim of claims) claim.open = open;
  toggle.textContent = open ? "Collapse all" : "Expand all";
});
addEventListener("hashchange", openLinked);
form.hidden = false;
filter();
openLinked();
