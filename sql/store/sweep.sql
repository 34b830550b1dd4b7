-- Deletes the parties, addresses and phones that nothing names any more.
delete from persons where person_id in (select person_id from persons anti join roles using (person_id));

delete from companies where company_id in (select company_id from companies anti join roles using (company_id));

delete from addresses where address_id in (
    select address_id from addresses
    except select address_id from roles
    except select unnest([business_address_id, mailing_address_id]) from entities
);

delete from phones where phone_id in (
    select phone_id from phones
    except select phone_id from roles
    except select phone_id from entities
);
