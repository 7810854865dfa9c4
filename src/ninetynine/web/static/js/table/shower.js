// Marigold petals for the winner.

import { h } from "./dom.js";

const PETALS = 36;
const COLOURS = ["#f8ad24", "#e8650f", "#d6286a", "#ffd45e"];

export function showerPetals() {
  const sky = h("div", { class: "shower", "aria-hidden": "true" });
  document.body.append(sky);
  const falls = Array.from({ length: PETALS }, (_, place) => {
    const petal = sky.appendChild(h("i"));
    petal.style.background = COLOURS[place % COLOURS.length];
    petal.style.left = `${Math.random() * 100}%`;
    const landed = `translate(${Math.random() * 30 - 15}vw,105vh) rotate(${Math.random() * 900}deg)`;
    const timing = { duration: 1800 + Math.random() * 1200, delay: place * 30, easing: "ease-in" };
    return petal.animate({ transform: ["none", landed] }, timing).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
}
