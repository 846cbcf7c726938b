import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { asRefusal, QrCode, request, shareOrigin, useServerInfo } from "../../../../../shell";
import { upTo } from "../../../sequences";
import { ChildIcon } from "../../ChildIcon";
import type { Cards, Child } from "../../protocol";
import { CardAddressNotice } from "../practice/CardAddressNotice";
import { useTeaching } from "../teaching";
import { Printout, useChildrenToPrint } from "./Printout";

const CARDS_A_PAGE = 8;

export function CardSheet() {
  const { group, token } = useTeaching();
  const children = useChildrenToPrint();
  const server = useServerInfo();
  const [issued, setIssued] = useState<Partial<Cards> & { error?: string }>({});
  const ids = group.children.map(({ id }) => id).join();
  useEffect(() => {
    request<Cards>("/api/class/cards", { token, body: {} }).then(setIssued, (failure) =>
      setIssued({ error: asRefusal(failure).message }),
    );
  }, [token, ids]);

  const cards = children.flatMap((child) => {
    const card = issued.cards?.find((each) => each.child === child.id);
    return card ? [{ child, link: `${shareOrigin(server)}/card#${card.token}` }] : [];
  });
  const pages = upTo(Math.ceil(cards.length / CARDS_A_PAGE)).map((page) => (
    <ul key={page} className="grid grid-cols-1 sm:grid-cols-2 print:grid-cols-2">
      {cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map((card) => (
        <Card key={card.child.id} {...card} />
      ))}
    </ul>
  ));
  return (
    <Printout title={t`Cards`} notes={<CardAddressNotice />} error={issued.error}>
      {issued.cards && server ? pages : undefined}
    </Printout>
  );
}

function Card({ child, link }: { child: Child; link: string }) {
  return (
    <li
      aria-label={child.name}
      className="-me-px -mb-px grid h-[62mm] grid-cols-[minmax(0,1fr)_auto] grid-rows-[minmax(0,1fr)_auto] items-center gap-x-2 border border-dashed p-[4mm]"
    >
      <div className="grid grid-cols-1 justify-items-center gap-1 text-center">
        <ChildIcon child={child.id} className="size-[17mm]" />
        <bdi
          className={`max-w-full break-words font-black leading-tight ${child.name.length > 11 ? "text-sm" : "text-2xl"}`}
        >
          {child.name}
        </bdi>
        <p className="text-xs">{t`Scan to practise. Keep this card to yourself.`}</p>
      </div>
      <QrCode text={link} className="size-[40mm] rounded-none max-[23rem]:size-24" />
      <p
        dir="ltr"
        className="col-span-2 break-all text-center font-mono text-[7pt] text-muted leading-tight"
      >
        {link}
      </p>
    </li>
  );
}
